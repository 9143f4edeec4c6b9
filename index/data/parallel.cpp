#include "index/data/parallel.h"

#include <absl/cleanup/cleanup.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <utility>
#ifdef SANG_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace sang {
namespace {

// That of the loop whose body this thread is running. A loop inside the body joins it, or threads
// that have finished with the outer loop could not help.
thread_local tbb::task_arena* enclosing = nullptr;

tbb::task_arena& arena_of(unsigned workers) {
  if (enclosing != nullptr && std::cmp_equal(enclosing->max_concurrency(), workers))
    return *enclosing;
  thread_local std::map<unsigned, tbb::task_arena> arenas;
  return arenas.try_emplace(workers, static_cast<int>(workers)).first->second;
}

// ThreadSanitizer cannot see into oneTBB, so it is told what that orders. This file is compiled
// without it.
#ifdef SANG_THREAD_SANITIZER
void publish(const void* token) { __tsan_release(const_cast<void*>(token)); }
void observe(const void* token) { __tsan_acquire(const_cast<void*>(token)); }
#else
void publish(const void* /*token*/) {}
void observe(const void* /*token*/) {}
#endif

// A job that comes after what was published at `after`, and before whoever observes `before`.
struct Ordered {
  Ordered(const void* after, const void* before) : before_(before) { observe(after); }
  ~Ordered() { publish(before_); }

 private:
  const void* before_;
};

// The caller's side: its jobs come after `start` and before `end`.
struct Fork {
  Fork() { publish(&start); }
  ~Fork() { observe(&end); }
  char start = 0;
  char end = 0;
};

unsigned this_worker() { return tbb::this_task_arena::current_thread_index(); }

}  // namespace

unsigned worker_count(const Context& context) {
  if (context.threads == 1) return 1;
  // oneTBB's threads do not survive fork().
  static const pid_t owner = getpid();
  if (getpid() != owner) return 1;
  static const unsigned cores = tbb::info::default_concurrency();
  return context.threads == 0 ? cores : std::min(context.threads, cores);
}

void parallel_for(const Context& context, std::size_t count,
                  const std::function<void(std::size_t, unsigned)>& body) {
  const auto run = [&](std::size_t index, unsigned worker) {
    context.throw_if_cancelled();
    body(index, worker);
  };
  const unsigned workers = count > 1 ? worker_count(context) : 1;
  if (workers == 1) {
    for (std::size_t index = 0; index < count; ++index) run(index, 0);
    return;
  }
  tbb::task_arena& arena = arena_of(workers);
  const Fork fork;
  const auto run_there = [&](std::size_t index) {
    const Ordered in_fork(&fork.start, &fork.end);
    const absl::Cleanup leave = [outer = std::exchange(enclosing, &arena)] { enclosing = outer; };
    run(index, this_worker());
  };
  arena.execute(
      [&] { tbb::parallel_for(std::size_t{0}, count, run_there, tbb::simple_partitioner()); });
}

void parallel_ranges(const Context& context, std::size_t count, std::size_t grain,
                     const std::function<void(std::size_t, std::size_t, unsigned)>& body) {
  parallel_for(context, (count + grain - 1) / grain, [&](std::size_t range, unsigned worker) {
    body(range * grain, std::min(count, (range + 1) * grain), worker);
  });
}

void parallel_stream(const Context& context, const Stages& stages) {
  const unsigned workers = worker_count(context);
  if (workers == 1) {
    while (stages.produce(0)) {
      context.throw_if_cancelled();
      stages.work(0, 0);
      stages.consume(0);
    }
    return;
  }
  std::size_t produced = 0;
  const std::vector<char> slots(stages.slots);
  const Fork fork;
  const auto produce = [&](tbb::flow_control& flow) {
    const Ordered in_fork(&fork.start, &fork.end);
    const Ordered in_turn(&stages.produce, &stages.produce);
    context.throw_if_cancelled();
    const std::size_t slot = produced++ % stages.slots;
    const Ordered in_slot(&slots[slot], &slots[slot]);
    if (!stages.produce(slot)) flow.stop();
    return slot;
  };
  const auto work = [&](std::size_t slot) {
    const Ordered in_fork(&fork.start, &fork.end);
    const Ordered in_slot(&slots[slot], &slots[slot]);
    stages.work(slot, this_worker());
    return slot;
  };
  const auto consume = [&](std::size_t slot) {
    const Ordered in_fork(&fork.start, &fork.end);
    const Ordered in_turn(&stages.consume, &stages.consume);
    const Ordered in_slot(&slots[slot], &slots[slot]);
    stages.consume(slot);
  };
  using tbb::filter_mode;
  arena_of(workers).execute([&] {
    tbb::parallel_pipeline(
        stages.slots,
        tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, produce) &
            tbb::make_filter<std::size_t, std::size_t>(filter_mode::parallel, work) &
            tbb::make_filter<std::size_t, void>(filter_mode::serial_in_order, consume));
  });
}

}  // namespace sang
