#include "classify/clustering/agreement.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sang {
namespace {

template <typename Key>
double entropy(const std::map<Key, std::size_t>& counts, std::size_t total) {
  double sum = 0;
  for (const auto& [key, count] : counts) {
    const double share = static_cast<double>(count) / total;
    sum -= share * std::log(share);
  }
  return sum;
}

}  // namespace

std::optional<LabelAgreement> compare_with_labels(const Dataset& data, const Clusters& clusters,
                                                  std::span<Cluster> shown) {
  std::map<std::size_t, std::size_t> by_cluster;
  std::map<std::size_t, std::size_t> by_label;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> by_both;
  std::size_t labeled = 0;
  std::size_t agreeing = 0;
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
    std::map<std::uint32_t, std::size_t> counts;
    for (const std::uint32_t row : clusters.members[cluster]) {
      if (data.labels[row].empty()) continue;
      for (const std::uint32_t label : data.labels[row]) ++counts[label];
      ++by_cluster[cluster];
      ++by_label[data.labels[row][0]];
      ++by_both[{cluster, data.labels[row][0]}];
    }
    if (counts.empty()) continue;
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    shown[cluster].label = data.label_names[commonest->first];
    agreeing += shown[cluster].with_label = commonest->second;
    labeled += shown[cluster].labeled = by_cluster[cluster];
  }
  if (by_label.size() < 2) return std::nullopt;
  const double apart = entropy(by_cluster, labeled) + entropy(by_label, labeled);
  return LabelAgreement{.documents = labeled,
                        .purity = static_cast<double>(agreeing) / labeled,
                        .nmi = std::clamp(2 * (1 - entropy(by_both, labeled) / apart), 0.0, 1.0)};
}

}  // namespace sang
