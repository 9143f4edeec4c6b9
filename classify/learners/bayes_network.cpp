// Tree-augmented naive Bayes: each column depends on the label and on one other column.

#include <cmath>
#include <utility>

#include "classify/bayes/augmented_tree.h"
#include "classify/learner.h"
#include "classify/tables/measures.h"
#include "classify/tables/transpose.h"

namespace sang {
namespace {

struct BayesnetOptions {
  double alpha;
  double backoff;
  std::size_t columns;
};

// P(bin | label), by bin and then label. `counts` are in that order too, and `prior(cell)` is
// added.
std::vector<float> chances(std::span<const float> counts, std::size_t labels, auto prior) {
  std::vector<double> totals(labels);
  for (std::size_t i = 0; i < counts.size(); ++i) totals[i % labels] += counts[i] + prior(i);
  std::vector<float> result(counts.size());
  for (std::size_t i = 0; i < counts.size(); ++i)
    result[i] = (counts[i] + prior(i)) / totals[i % labels];
  return result;
}

// ln P(bin | label), and then the same given each bin of the parent. Few rows share a label and a
// parent's bin, so those chances lean on the first.
std::vector<float> log_chances(const Variable& child, const Variable* parent, const Dataset& data,
                               const BayesnetOptions& options) {
  const std::size_t labels = data.label_names.size();
  const std::size_t cells = child.bins * labels;
  const std::vector<float> alone = chances(std::span(child.counts).first(cells), labels,
                                           [&](std::size_t) { return options.alpha; });
  std::vector<float> table = alone;
  std::vector<float> counts;
  if (parent != nullptr) count_pair(*parent, child, data, counts);
  for (std::size_t bin = 0; parent != nullptr && bin < parent->bins; ++bin) {
    const std::vector<float> given =
        chances({&counts[bin * child.counts.size()], cells}, labels,
                [&](std::size_t i) { return options.backoff * alone[i]; });
    table.append_range(given);
  }
  for (float& chance : table) chance = std::log(chance);
  return table;
}

class BayesNetwork final : public Model {
 public:
  struct Node {
    std::uint32_t column;
    std::uint32_t parent;  // A position among the nodes, or kAbsent.
  };

  BayesNetwork(Discretizer discretizer, std::vector<float> priors, std::vector<Node> nodes,
               const std::vector<std::vector<float>>& tables)
      : discretizer_(std::move(discretizer)),
        priors_(std::move(priors)),
        nodes_(std::move(nodes)),
        tables_(tables) {}
  explicit BayesNetwork(ArchiveReader& archive)
      : discretizer_(archive),
        priors_(archive.array<float>()),
        nodes_(archive.array<Node>()),
        tables_(archive) {}

  void save(ArchiveWriter& archive) const override {
    discretizer_.save(archive);
    archive.array(priors_);
    archive.array(nodes_);
    tables_.save(archive);
  }

  // A missing value says nothing, and its children go by the label alone.
  void score(const SparseRow& row, std::span<float> scores) const override {
    std::vector<std::uint32_t> bins(nodes_.size());
    for (std::size_t i = 0; i < bins.size(); ++i) bins[i] = discretizer_.bin(nodes_[i].column, 0);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto node = std::ranges::lower_bound(nodes_, row.columns[i], {}, &Node::column);
      if (node != nodes_.end() && node->column == row.columns[i])
        bins[node - nodes_.begin()] = discretizer_.bin(node->column, row.values[i]);
    }
    std::ranges::copy(priors_, scores.begin());
    for (std::size_t i = 0; i < bins.size(); ++i) {
      if (bins[i] == Discretizer::kMissing) continue;
      const auto [column, parent] = nodes_[i];
      const bool is_alone = parent == kAbsent || bins[parent] == Discretizer::kMissing;
      const std::size_t line =
          (is_alone ? 0 : bins[parent] + 1) * discretizer_.bin_count(column) + bins[i];
      std::ranges::transform(scores, tables_[i].subspan(line * scores.size()), scores.begin(),
                             std::plus());
    }
  }

 private:
  Discretizer discretizer_;
  Array<const float> priors_;
  Array<const Node> nodes_;  // By column.
  ListTable<std::span<const float>> tables_;
};

std::unique_ptr<const Model> fit_bayesnet(const Dataset& data, const BayesnetOptions& options,
                                          const Context& context) {
  Discretizer discretizer = Discretizer::by_labels(data, context);
  std::vector<std::uint32_t> chosen =
      best_columns(measure_columns(data, context), &Measures::gain, options.columns);
  std::ranges::sort(chosen);
  const SparseMatrix columns = transpose(data);
  const std::vector<std::size_t> label_counts = data.label_counts();
  std::vector<Variable> variables;
  for (const std::uint32_t column : chosen) {
    if (discretizer.bin_count(column) > 1)
      variables.emplace_back(data, label_counts, columns, discretizer, column);
  }

  std::vector<BayesNetwork::Node> nodes;
  std::vector<std::vector<float>> tables;
  for (const std::uint32_t parent : choose_parents(variables, data, context)) {
    const Variable& child = variables[nodes.size()];
    nodes.push_back({child.column, parent});
    tables.push_back(
        log_chances(child, parent == kAbsent ? nullptr : &variables[parent], data, options));
  }
  std::vector<float> priors;
  priors.reserve(label_counts.size());
  for (const std::size_t count : label_counts)
    priors.push_back(std::log((count + options.alpha) / data.size()));
  return std::make_unique<BayesNetwork>(std::move(discretizer), std::move(priors), std::move(nodes),
                                        tables);
}

Fit prepare_bayesnet(const Settings& settings) {
  const BayesnetOptions options{settings.positive("alpha"), settings.positive("backoff"),
                                settings.count("columns")};
  return [=](const Dataset& data, const Context& context) {
    return fit_bayesnet(data, options, context);
  };
}

std::unique_ptr<const Model> load_bayesnet(ArchiveReader& archive) {
  return std::make_unique<BayesNetwork>(archive);
}

}  // namespace

Learner bayes_network_learner() {
  return {.info = {"bayesnet",
                   "a Bayesian network: tree-augmented naive Bayes",
                   {{"alpha", "0.5", "added to every value's count in every label"},
                    {"backoff", "5",
                     "for how many rows naive Bayes's estimate counts in each of the network's"},
                    {"columns", "500", "how many columns or terms are used, by their gain"}}},
          .vectors = presence_vectors(),
          .prepare = prepare_bayesnet,
          .load = load_bayesnet,
          .takes_columns = true,
          .is_tuned = false};
}

}  // namespace sang
