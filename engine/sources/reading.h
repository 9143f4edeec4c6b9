#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/disk/files.h"
#include "index/data/parallel.h"
#include "sang/options.h"

namespace sang {

/// A document that has yet to be read.
struct Unread {
  std::string name;                    ///< Its path as the user would write it.
  std::size_t under = 0;               ///< Where in `name` the part below the user's folder begins.
  std::size_t size = 0;                ///< If it is known.
  const std::string* bytes = nullptr;  ///< Unless it is in the file that `name` gives.
};

/// The documents of `input`, which must outlive them. Throws `Error` if a path has none.
[[nodiscard]] std::vector<Unread> list_documents(const Input& input, const Context& context);

/// What to do with each of many documents. A `Result` is used again for a later one.
template <typename Result>
struct Reading {
  std::string_view stage;  ///< For the progress report.
  std::size_t count;
  std::function<Unread(std::size_t number)> locate;
  /// Runs on many threads. If it throws `Error`, the document is skipped with that cause.
  std::function<void(std::size_t number, std::string_view bytes, unsigned worker, Result&)> work;
  /// Runs in order, one at a time.
  std::function<void(std::size_t number, Result&)> consume;
  /// Runs in place of `consume`, after the context has been told. Optional.
  std::function<void(std::size_t number)> skipped;
};

template <typename Result>
void read_all(const Reading<Result>& reading, const Context& context) {
  // Enough at a time that handing them between threads costs nothing.
  constexpr std::size_t kMostDocuments = 32;
  constexpr std::size_t kMostBytes = 1 << 20;
  struct Item {
    Unread document;
    Result result;
    std::optional<std::string> failure;
  };
  struct Job {
    std::size_t first = 0;
    std::size_t size = 0;
    std::vector<Item> items;
  };
  const Context workers = reading.count > 1 ? context : serial(context);
  std::vector<Job> jobs(4 * worker_count(workers));
  std::vector<std::string> buffers(worker_count(workers));
  const std::size_t per_job = std::min(kMostDocuments, reading.count / jobs.size() + 1);
  std::size_t next = 0;

  const auto produce = [&](std::size_t slot) {
    Job& job = jobs[slot];
    job.items.resize(per_job);
    job.first = next;
    for (std::size_t bytes = 0;
         next < reading.count && next - job.first < per_job && bytes < kMostBytes; ++next) {
      bytes += (job.items[next - job.first].document = reading.locate(next)).size;
    }
    job.size = next - job.first;
    return job.size > 0;
  };
  const auto work = [&](std::size_t slot, unsigned worker) {
    for (std::size_t i = 0; i < jobs[slot].size; ++i) {
      auto& [document, result, failure] = jobs[slot].items[i];
      try {
        const std::string_view bytes =
            document.bytes ? *document.bytes : read_file(document.name, buffers[worker], context);
        reading.work(jobs[slot].first + i, bytes, worker, result);
        failure.reset();
      } catch (const Error& error) {
        if (error.kind() != Error::Kind::failed) throw;
        failure = error.what();
      }
    }
  };
  const auto consume = [&](std::size_t slot) {
    Job& job = jobs[slot];
    for (std::size_t i = 0; i < job.size; ++i) {
      if (Item& item = job.items[i]; item.failure) {
        context.skip(item.document.name, *item.failure);
        if (reading.skipped) reading.skipped(job.first + i);
      } else {
        reading.consume(job.first + i, item.result);
      }
    }
    context.progress(reading.stage, job.first + job.size, reading.count);
  };
  parallel_stream(workers, {jobs.size(), produce, work, consume});
}

}  // namespace sang
