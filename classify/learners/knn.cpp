// The k nearest training rows vote, and a nearer one has more say.

#include <algorithm>
#include <cmath>
#include <utility>

#include "classify/learner.h"
#include "index/data/list_table.h"
#include "index/neighbors/neighbor_index.h"

namespace sang {
namespace {

class KnnModel final : public Model {
 public:
  KnnModel(const Dataset& data, std::size_t k, Metric::Kind metric, const Context& context)
      : k_(k),
        metric_(metric),
        index_(SparseMatrix::copy_of(data.rows, data.column_count), context),
        labels_(data.labels) {}

  explicit KnnModel(ArchiveReader& archive)
      : k_(archive.number<std::uint64_t>()),
        metric_(archive.number<Metric::Kind>()),
        index_(archive),
        labels_(archive) {}

  void save(ArchiveWriter& archive) const override {
    archive.number(k_);
    archive.number(metric_);
    index_.save(archive);
    labels_.save(archive);
  }

  // The logarithm of each label's share of the votes.
  void score(const SparseRow& row, std::span<float> scores) const override {
    const std::vector<Neighbor> neighbors =
        index_.nearest({.vector = row, .k = k_, .metric = {metric_}});
    std::ranges::fill(scores, 0);
    float total = 0;
    for (const Neighbor& neighbor : neighbors) {
      const auto vote = static_cast<float>(vote_of(neighbor, neighbors.back()));
      for (const std::uint32_t label : labels_[neighbor.row]) scores[label] += vote;
      total += vote;
    }
    constexpr float kShareWithNoVote = 0.005F;
    for (float& score : scores)
      score = std::log((total > 0 ? score / total : 0) + kShareWithNoVote);
  }

 private:
  // Sparse rows are all about as far apart, so a neighbour counts by its lead over the farthest.
  [[nodiscard]] double vote_of(const Neighbor& neighbor, const Neighbor& farthest) const {
    constexpr double kVoteOfFarthest = 0.02;
    const double lead = std::abs(neighbor.value - farthest.value);
    if (metric_ == Metric::Kind::cosine) return 2 * kVoteOfFarthest + lead;
    return kVoteOfFarthest + (farthest.value > 0 ? lead / farthest.value : 0);
  }

  std::uint64_t k_;
  Metric::Kind metric_;
  NeighborIndex index_;
  LabelTable labels_;
};

Fit prepare_knn(const Settings& settings) {
  const std::size_t k = settings.count("k");
  const Metric::Kind metric = settings.choice("metric", {"cosine", "euclidean"}) == "cosine"
                                  ? Metric::Kind::cosine
                                  : Metric::Kind::minkowski;
  return [=](const Dataset& data, const Context& context) {
    return std::make_unique<KnnModel>(data, k, metric, context);
  };
}

std::unique_ptr<const Model> load_knn(ArchiveReader& archive) {
  return std::make_unique<KnnModel>(archive);
}

}  // namespace

Learner knn_learner() {
  return {.info = {"knn",
                   "k nearest neighbours",
                   {{"k", "20", "how many neighbours vote", {"5", "10", "20", "40"}},
                    {"metric", "cosine", "cosine or euclidean"}}},
          .vectors = classifier_vectors(),
          .prepare = prepare_knn,
          .load = load_knn,
          .keeps_documents = true,
          .on_tables = {.settings = {{"k", "5"}, {"metric", "euclidean"}}}};
}

}  // namespace sang
