#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "sang/context.h"
#include "tools/json/results.h"

namespace sang::cli {

/// `text` with nothing in it that a terminal would obey. Line ends and tabs stay if `multiline`.
[[nodiscard]] std::string printable(std::string_view text, bool multiline = false);

/// A quick test that `printable` would leave `text` as it is. It may say no needlessly.
[[nodiscard]] bool is_printable(std::string_view text);

/// "1 document", "2 documents".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// `value` with this many decimals.
[[nodiscard]] std::string fixed(double value, int decimals);

/// Results on standard output; notes and progress on standard error.
class Console {
 public:
  Console(bool json, bool quiet);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] bool is_terminal() const { return out_is_terminal_; }
  [[nodiscard]] bool has_skipped() const { return skipped_; }

  /// Reports to this console, and stops on Ctrl-C.
  [[nodiscard]] Context context(unsigned threads);

  void print(std::string_view text);
  void print_json(const auto& result) {
    write_json(pending_, result);
    print("\n");
  }
  void note(std::string_view text);
  /// Throws `Error` if the results could not be written.
  void flush();

 private:
  void show_progress(std::string_view stage, std::size_t done, std::size_t total);
  void clear_progress();

  bool json_;
  bool quiet_;
  bool out_is_terminal_;
  bool skipped_ = false;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point next_progress_;
  std::string pending_;
};

/// Makes Ctrl-C and SIGTERM ask the work to stop. A second one ends the program at once.
void catch_interrupts();
/// Ends the program by the signal that was caught, as a shell expects.
void die_of_interrupt();

}  // namespace sang::cli
