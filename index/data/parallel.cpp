#include "index/data/parallel.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <unistd.h>

#include <algorithm>
#include <map>

namespace sang {
namespace {

tbb::task_arena& arena_of(unsigned workers) {
  thread_local std::map<unsigned, tbb::task_arena> arenas;
  return arenas.try_emplace(workers, static_cast<int>(workers)).first->second;
}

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
  arena_of(workers).execute([&] {
    tbb::parallel_for(
        std::size_t{0}, count, [&](std::size_t index) { run(index, this_worker()); },
        tbb::simple_partitioner());
  });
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
  const auto produce = [&](tbb::flow_control& flow) {
    context.throw_if_cancelled();
    const std::size_t slot = produced++ % stages.slots;
    if (!stages.produce(slot)) flow.stop();
    return slot;
  };
  const auto work = [&](std::size_t slot) {
    stages.work(slot, this_worker());
    return slot;
  };
  using tbb::filter_mode;
  arena_of(workers).execute([&] {
    tbb::parallel_pipeline(
        stages.slots,
        tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, produce) &
            tbb::make_filter<std::size_t, std::size_t>(filter_mode::parallel, work) &
            tbb::make_filter<std::size_t, void>(filter_mode::serial_in_order, stages.consume));
  });
}

}  // namespace sang
