#pragma once

#include <optional>
#include <span>

#include "classify/clustering/clusters.h"
#include "sang/clusters.h"

namespace sang {

/// Sets the labels of `shown`, which has an element for each cluster, from those of `data`. Returns
/// the agreement, if there are two labels to agree with. NMI takes the first of a row's labels.
[[nodiscard]] std::optional<LabelAgreement> compare_with_labels(const Dataset& data,
                                                                const Clusters& clusters,
                                                                std::span<Cluster> shown);

}  // namespace sang
