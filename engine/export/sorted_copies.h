#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/sources/item.h"
#include "sang/results.h"

namespace sang {

/// Copies documents into a folder for each label, and never replaces a file.
class SortedCopies {
 public:
  /// `labels` are all that a prediction may have.
  SortedCopies(std::filesystem::path folder, const std::vector<std::string>& labels);

  void add(const Item& item, const Prediction& prediction);
  /// What was done, in a sentence.
  [[nodiscard]] std::string summary() const;

 private:
  void copy(const Item& item, std::string_view bytes, const std::filesystem::path& folder);

  std::filesystem::path folder_;
  std::map<std::string, std::string> folder_of_label_;
  std::map<std::string, std::size_t> names_tried_;  // For each path that was wanted.
  std::size_t copied_ = 0;
  std::size_t there_already_ = 0;
};

}  // namespace sang
