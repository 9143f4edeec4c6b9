// Bernoulli naive Bayes: each term is there or not, and its absence is evidence too.

#include <cmath>

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

// The bias is the score of a row with no term, and a weight is a term's log odds of being there.
LabelBlock fit_bnb(const Rows& data, LabelRange range, double alpha) {
  Tally tally = data.tally(range, Counting::rows);
  const std::vector<std::size_t>& counts = data.label_counts();
  std::array<double, kBlockLabels> rows{};
  std::array<double, kBlockLabels> biases{};
  for (std::size_t i = 0; i < range.size; ++i) {
    rows[i] = counts[range.first + i];
    tally.cells.background[i] = std::log(alpha / (rows[i] + alpha));
    biases[i] = std::log(rows[i] / data.size()) +
                data.column_count() * std::log((rows[i] + alpha) / (rows[i] + 2 * alpha));
  }
  tally.for_each_cell([&](float& cell, float, std::size_t i) {
    const double absence = std::log((rows[i] - cell + alpha) / (rows[i] + alpha));
    biases[i] += absence;
    cell = std::log(1 + cell / alpha) - absence;
  });
  std::ranges::copy(biases, tally.cells.bias.begin());
  return tally.cells;
}

// Scores any value as 1, so that the vector options cannot make nonsense of it.
class PresenceModel final : public Model {
 public:
  explicit PresenceModel(std::unique_ptr<const Model> linear) : linear_(std::move(linear)) {}

  void save(ArchiveWriter& archive) const override { linear_->save(archive); }
  void score(const SparseRow& row, std::span<float> scores) const override {
    const std::vector<float> ones(row.size(), 1);
    linear_->score({row.columns, ones, {}}, scores);
  }

 private:
  std::unique_ptr<const Model> linear_;
};

FitRows prepare_bnb(const Settings& settings) {
  const double alpha = settings.positive("alpha");
  const FitRows fit = fit_by_blocks([=](const Rows& data, LabelRange range, const Context&) {
    return fit_bnb(data, range, alpha);
  });
  return [fit](const Rows& data, const Context& context) {
    return std::make_unique<PresenceModel>(fit(data, context));
  };
}

std::unique_ptr<const Model> load_bnb(ArchiveReader& archive) {
  return std::make_unique<PresenceModel>(load_linear(archive));
}

}  // namespace

Learner bernoulli_bayes_learner() {
  VectorSettings vectors = classifier_vectors();
  vectors.pairs = false;  // With them, what a row lacks drowns out what it has.
  return {.info = {"bnb",
                   "Bernoulli naive Bayes",
                   {{"alpha",
                     "0.01",
                     "added to the documents with a term, and to those without",
                     {"0.0001", "0.001", "0.01", "0.1", "1"}}}},
          .vectors = vectors,
          .prepare = on_one_machine<prepare_bnb>,
          .load = load_bnb,
          .prepare_for_rows = prepare_bnb};
}

}  // namespace sang
