#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sang {

struct ChildLimits {
  std::chrono::seconds time;
  std::size_t output_bytes;
};

struct ChildResult {
  enum class End { succeeded, failed, not_found, out_of_time, too_much_output };

  End end = End::succeeded;
  std::string output;
};

/// Runs a program from the PATH, with no shell, on `input`. Past a limit, it is killed. Safe from
/// any thread, and raises no SIGPIPE. Throws `Error` if the system cannot start it.
[[nodiscard]] ChildResult run_child(std::vector<std::string> command, std::string_view input,
                                    const ChildLimits& limits);

}  // namespace sang
