#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "engine/sources/item.h"

namespace sang {

/// Writes a .txt file for each document under a folder. Of the files that are there, it replaces
/// only those that an earlier run wrote and nobody has edited, and none beside the inputs.
class TextFiles {
 public:
  TextFiles(std::filesystem::path folder, const std::vector<Unread>& inputs);

  void add(const Item& item, const std::string& text);
  /// Tells of the files that were in the way, and returns how many were written.
  [[nodiscard]] std::size_t close(const Context& context) const;

 private:
  [[nodiscard]] bool claim(const std::string& path, const std::string& text);

  std::filesystem::path folder_;
  std::set<std::string> input_folders_;
  std::set<std::string> tried_;
  std::vector<std::string> spared_;
};

}  // namespace sang
