#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string_view>

#include "sang/error.h"

namespace sang {

/// How a long operation runs and reports. No result depends on it.
///
/// Every callback is optional. They may be called from any thread, but never two at once.
struct Context {
  /// How many threads may work. Zero means one for each core.
  unsigned threads = 0;

  /// Once this is true, the operation soon throws `Error::Kind::cancelled`.
  const std::atomic<bool>* cancel = nullptr;

  /// `done` of `total` steps of `stage` are finished. A `total` of zero is unknown.
  std::function<void(std::string_view stage, std::size_t done, std::size_t total)> on_progress;

  /// Something that the user should know, in a sentence.
  std::function<void(std::string_view note)> on_note;

  /// An input could not be used. The operation goes on without it.
  std::function<void(std::string_view input, std::string_view cause)> on_skip;

  void throw_if_cancelled() const {
    if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) {
      throw Error("stopped", Error::Kind::cancelled);
    }
  }

  void progress(std::string_view stage, std::size_t done, std::size_t total) const {
    throw_if_cancelled();
    if (on_progress) on_progress(stage, done, total);
  }

  void note(std::string_view text) const {
    if (on_note) on_note(text);
  }

  void skip(std::string_view input, std::string_view cause) const {
    if (on_skip) on_skip(input, cause);
  }
};

}  // namespace sang
