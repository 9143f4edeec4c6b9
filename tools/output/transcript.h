#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "tools/output/console.h"

namespace sang::tools {

/// A console that keeps what a command says, with its results in JSON.
class Transcript final : public Console {
 public:
  struct Skip {
    std::string input;
    std::string cause;
  };

  /// Results of over `most_bytes` throw a usage `Error`.
  explicit Transcript(std::size_t most_bytes = SIZE_MAX)
      : Console(/*json=*/true, /*is_terminal=*/false), most_bytes_(most_bytes) {}

  /// `context`, but with its notes and skips going here.
  [[nodiscard]] Context listening_to(Context context) {
    context.on_note = [this](std::string_view text) { note(text); };
    context.on_skip = [this](std::string_view input, std::string_view cause) {
      skips.push_back({std::string(input), std::string(cause)});
    };
    return context;
  }

  void note(std::string_view text) override { notes.emplace_back(text); }
  void flush() override {
    if (pending_.size() <= most_bytes_) return;
    throw Error::usage("the answer would be over " + std::to_string(most_bytes_ >> 20) +
                       " MiB. Ask for less at a time.");
  }

  /// A line for each result.
  [[nodiscard]] const std::string& lines() const { return pending_; }
  /// The same as one JSON array.
  [[nodiscard]] std::string array() const {
    std::string array = "[" + pending_;
    if (!pending_.empty()) array.pop_back();
    std::ranges::replace(array, '\n', ',');
    return std::move(array) + "]";
  }

  std::vector<std::string> notes;
  std::vector<Skip> skips;

 private:
  std::size_t most_bytes_;
};

inline void write_json(std::string& out, const Transcript::Skip& skip) {
  JsonObject(out).add("input", skip.input).add("cause", skip.cause);
}

}  // namespace sang::tools
