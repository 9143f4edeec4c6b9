#include <cstdint>

// Loading Highway 1.0 spins for three milliseconds to calibrate its benchmarking timer, which sang
// never uses. That is almost half of a short command. The loader takes the program's definition of
// a function before a shared library's, so this one is called instead.
namespace hwy::platform {

[[gnu::weak]] std::uint64_t TimerResolution();  // NOLINT(readability-identifier-naming)
std::uint64_t TimerResolution() { return 1; }

}  // namespace hwy::platform
