#pragma once

#include <span>
#include <string>

#include "sang/evaluation.h"

namespace sang::web {

/// One page that needs no other file, on one learner or several.
[[nodiscard]] std::string report_page(std::span<const Evaluation> evaluations);

}  // namespace sang::web
