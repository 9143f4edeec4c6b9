#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace sang {

/// For each label, the commonest of those that differ from it only in letter case.
[[nodiscard]] std::map<std::string, std::string> join_by_case(
    const std::map<std::string, std::size_t>& counts);

/// Watches labels go by, for two that differ only in letter case.
class CaseWatch {
 public:
  /// Throws a usage `Error` that offers the ways to go on.
  void see(const std::string& label);

 private:
  std::map<std::string, std::string> by_folded_;
};

}  // namespace sang
