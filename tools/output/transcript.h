#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tools/options/wording.h"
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

  /// Runs `work` with `context`, but with its notes and skips going here. Those, and an `Error`
  /// that it throws, are put in the caller's `wording`.
  void record(const Wording& wording, Context context,
              const std::function<void(const Context&)>& work);

  void mark_as_list() override { is_marked_as_list = true; }
  void note(std::string_view text) override { notes.emplace_back(text); }
  void flush() override;

  /// A line for each result.
  [[nodiscard]] const std::string& lines() const { return pending_; }
  /// The same as one JSON array.
  [[nodiscard]] std::string array() const;
  [[nodiscard]] std::size_t count() const;

  std::vector<std::string> notes;
  std::vector<Skip> skips;
  bool is_marked_as_list = false;

 private:
  std::size_t most_bytes_;
};

void write_json(std::string& out, const Transcript::Skip& skip);

}  // namespace sang::tools
