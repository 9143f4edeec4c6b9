#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "sang/context.h"

namespace sang {

/// How many threads will work. Each call below is told which of them it is on.
[[nodiscard]] unsigned worker_count(const Context& context);

/// For work inside a parallel loop: one thread, no reports, and still cancellable.
[[nodiscard]] inline Context serial(const Context& context) {
  return {.threads = 1, .cancel = context.cancel};
}

/// For work that may itself be parallel, beside other work: no reports.
[[nodiscard]] inline Context silent(const Context& context) {
  return {.threads = context.threads, .cancel = context.cancel};
}

/// Calls `body` for every index below `count`, in no set order.
void parallel_for(const Context& context, std::size_t count,
                  const std::function<void(std::size_t index, unsigned worker)>& body);

/// Calls each of `jobs`, in no set order.
inline void side_by_side(const Context& context, const std::vector<std::function<void()>>& jobs) {
  parallel_for(context, jobs.size(), [&](std::size_t job, unsigned) { jobs[job](); });
}

/// Calls `body` for consecutive ranges of at most `grain` indexes that cover `count`.
void parallel_ranges(
    const Context& context, std::size_t count, std::size_t grain,
    const std::function<void(std::size_t begin, std::size_t end, unsigned worker)>& body);

/// A stream of jobs, of which `slots` at most are under way. A job keeps its state under its slot.
struct Stages {
  std::size_t slots;
  std::function<bool(std::size_t slot)> produce;                ///< In turn, until it is false.
  std::function<void(std::size_t slot, unsigned worker)> work;  ///< In parallel.
  std::function<void(std::size_t slot)> consume;                ///< In the order produced.
};
void parallel_stream(const Context& context, const Stages& stages);

/// Calls `work` for ranges as `parallel_ranges` does, and hands `consume` the results in order.
/// A `Result` is used again for a later range.
template <typename Result>
void parallel_map(
    const Context& context, std::size_t count, std::size_t grain,
    const std::function<void(std::size_t begin, std::size_t end, unsigned worker, Result&)>& work,
    const std::function<void(std::size_t begin, const Result&)>& consume) {
  const Context workers = count > grain ? context : serial(context);
  std::vector<std::pair<std::size_t, Result>> jobs(4 * worker_count(workers));
  std::size_t next = 0;
  parallel_stream(workers,
                  {jobs.size(),
                   [&](std::size_t slot) {
                     return (jobs[slot].first = std::exchange(next, next + grain)) < count;
                   },
                   [&](std::size_t slot, unsigned worker) {
                     auto& [begin, result] = jobs[slot];
                     work(begin, std::min(count, begin + grain), worker, result);
                   },
                   [&](std::size_t slot) { consume(jobs[slot].first, jobs[slot].second); }});
}

}  // namespace sang
