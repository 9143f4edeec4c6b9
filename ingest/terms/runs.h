#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ingest/scratch.h"

namespace sang {

/// Cuts text into runs: stretches of ASCII letters, digits, apostrophes and non-ASCII bytes. No
/// word crosses the edge of a run, and nearly every run is one word.
class Runs {
 public:
  /// How many bytes may be read from the start of any run, whatever its length.
  static constexpr std::size_t kReadable = 16;

  void cut(std::string_view text);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view operator[](std::size_t run) const {
    return {text_.data() + edges_[2 * run], edges_[2 * run + 1] - edges_[2 * run]};
  }

  /// The first run, from `run` on, that begins at or after byte `position`.
  [[nodiscard]] std::size_t first_from(std::size_t position, std::size_t run) const {
    while (run + 8 < size_ && offset(run + 8) < position) run += 8;
    while (run < size_ && offset(run) < position) ++run;
    return run;
  }

  /// Whether more than spaces, hyphens and underscores stand between this run and the last.
  [[nodiscard]] bool after_punctuation(std::size_t run) const {
    return ((broken_[offset(run) / 64] >> (offset(run) % 64)) & 1) != 0;
  }

 private:
  [[nodiscard]] std::uint32_t offset(std::size_t run) const { return edges_[2 * run]; }

  std::vector<char> text_;             // A padded copy, with ASCII in lower case.
  Scratch<std::uint32_t> edges_;       // Where each run begins and ends.
  std::vector<std::uint64_t> broken_;  // A bit for each run's first byte, if after punctuation.
  std::size_t size_ = 0;
};

}  // namespace sang
