#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace sang {

/// What labels share that differ only in letter case, or in where a tone is written (hòa, hoà).
[[nodiscard]] std::string folded_label(std::string_view label);

/// For each label, the commonest of those that are folded alike.
[[nodiscard]] std::map<std::string, std::string> join_by_case(
    const std::map<std::string, std::size_t>& counts);

/// Watches labels go by, for two that are folded alike.
class CaseWatch {
 public:
  /// Throws a usage `Error` that offers the ways to go on.
  void see(const std::string& label);

 private:
  std::map<std::string, std::string> by_folded_;
};

}  // namespace sang
