// A multilayer perceptron, trained a row at a time by back-propagation.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "classify/learner.h"
#include "classify/network/network.h"
#include "classify/shuffle.h"

namespace sang {
namespace {

struct MlpOptions {
  std::vector<std::size_t> hidden;
  double rate;
  std::optional<std::size_t> passes;
};

class NetworkModel final : public Model {
 public:
  explicit NetworkModel(Network network) : network_(std::move(network)) {}

  void save(ArchiveWriter& archive) const override { network_.save(archive); }
  void score(const SparseRow& row, std::span<float> scores) const override {
    thread_local Network::Signals signals;
    network_.forward(row, signals);
    std::ranges::copy(signals.outputs.back(), scores.begin());
  }

 private:
  Network network_;
};

std::vector<std::size_t> layer_sizes(const Dataset& data, const MlpOptions& options) {
  constexpr double kMostWeights = 1 << 28;  // A gigabyte.
  std::vector<std::size_t> sizes{data.column_count};
  sizes.append_range(options.hidden);
  sizes.push_back(data.label_names.size());
  double weights = 0;
  for (std::size_t i = 1; i < sizes.size(); ++i)
    weights += static_cast<double>(sizes[i - 1]) * sizes[i];
  if (weights > kMostWeights)
    throw Error::usage("the network would take over a gigabyte. Give a smaller --set hidden.");
  return sizes;
}

// A small table needs many passes, and a large corpus few.
std::size_t usual_passes(std::size_t rows) {
  return std::clamp<std::size_t>(50'000 / rows, 5, 200);
}

Network fit_mlp(const Dataset& data, const MlpOptions& options, const Context& context) {
  constexpr double kLearned = 0.01;  // A mean loss at which more passes only overfit.
  // The first layer's rate goes by the inputs' length, so that one setting serves text and tables.
  constexpr double kFirstOverOthers = 20;
  double squared_length = 1e-6;
  for (const SparseRow& row : data.rows) squared_length += row.squared_length() / data.size();

  std::mt19937_64 random(1);
  Network network(layer_sizes(data, options), std::sqrt(squared_length), random);
  Network::Signals signals;
  std::vector<std::uint32_t> order(data.size());
  std::ranges::iota(order, 0);
  const std::size_t passes = options.passes.value_or(usual_passes(data.size()));
  double left = static_cast<double>(passes) * data.size();
  const double fall = options.rate / left;
  for (std::size_t pass = 0; pass < passes; ++pass) {
    context.progress("training", pass, passes);
    shuffle(order, random);
    double loss = 0;
    for (const std::uint32_t row : order) {
      const double rate = fall * left--;
      const Network::Rates rates{static_cast<float>(rate * kFirstOverOthers / squared_length),
                                 static_cast<float>(rate)};
      loss += network.learn(data.rows[row], data.labels[row], rates, signals);
    }
    if (loss < kLearned * data.size()) break;
  }
  return network;
}

Fit prepare_mlp(const Settings& settings) {
  MlpOptions options{settings.counts("hidden"), settings.positive("rate")};
  if (options.rate > 1) settings.reject("rate", "at most 1");
  if (!settings.is_auto("passes")) options.passes = settings.count("passes");
  return [=](const Dataset& data, const Context& context) {
    return std::make_unique<NetworkModel>(fit_mlp(data, options, context));
  };
}

std::unique_ptr<const Model> load_mlp(ArchiveReader& archive) {
  return std::make_unique<NetworkModel>(Network(archive));
}

}  // namespace

Learner mlp_learner() {
  VectorSettings vectors = classifier_vectors();
  vectors.max_features = 50'000;  // Each has a weight for every hidden unit.
  return {.info = {"mlp",
                   "a multilayer perceptron",
                   {{"hidden", "48", "the units in each hidden layer, such as 20,10"},
                    {"rate", "0.05", "the first step's size, which falls evenly to zero"},
                    {"passes", "auto",
                     "the most passes over the rows; auto is 5 to 200, more for fewer rows"}}},
          .vectors = vectors,
          .prepare = prepare_mlp,
          .load = load_mlp,
          .is_tuned = false,
          .on_tables = {Scaling::standard}};
}

}  // namespace sang
