#pragma once

#include <string>
#include <vector>

#include "engine/queries/census.h"
#include "engine/sources/label_case.h"

namespace sang {

/// Gives documents the labels that they have in answers: renamed, and joined by letter case.
class ShownLabels {
 public:
  ShownLabels(const Store& store, const Census& census) : renames_(store.renames()) {
    if (store.label_case() != LabelCase::join) return;
    joined_ = join_by_case(census.labels);
    std::erase_if(joined_, [](const auto& each) { return each.first == each.second; });
  }

  [[nodiscard]] bool joins_any() const { return !joined_.empty(); }
  [[nodiscard]] std::string of(const std::string& label) const {
    return renamed({label}, joined_)[0];
  }
  [[nodiscard]] std::vector<std::string> of(const Entry& entry) const {
    return renamed(labels_in_force(entry, renames_), joined_);
  }

 private:
  Renames renames_;
  Renames joined_;
};

}  // namespace sang
