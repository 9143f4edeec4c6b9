#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ingest/document.h"
#include "ingest/legacy/evidence.h"

namespace sang::legacy {

/// The scheme that each of the words is in, or nothing where it is right as it stands. A word that
/// reads well in several (`hoà` is `hồ` in VNI) goes with its neighbors, first those in its block.
[[nodiscard]] std::vector<std::optional<Scheme>> choose_schemes(const Evidence& evidence,
                                                                std::span<const Block> blocks);

}  // namespace sang::legacy
