#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "sang/results.h"

namespace sang {

/// Counts right and wrong answers, and sums them up.
class Scorecard {
 public:
  void add(const std::string& truth, const std::optional<std::string>& predicted) {
    ++counts_[{truth, predicted}];
  }

  /// Over the labels that were true or predicted at least once.
  [[nodiscard]] Evaluation evaluation() const;

 private:
  std::map<std::pair<std::string, std::optional<std::string>>, std::size_t> counts_;
};

}  // namespace sang
