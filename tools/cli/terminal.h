#pragma once

#include <chrono>

#include "tools/output/console.h"

namespace sang::tools {

/// Results on standard output; notes and progress on standard error.
class Terminal final : public Console {
 public:
  Terminal(bool json, bool quiet);
  ~Terminal() override;

  [[nodiscard]] bool has_skipped() const { return skipped_; }
  /// Reports to this terminal, and stops on Ctrl-C.
  [[nodiscard]] Context context(unsigned threads);

  void note(std::string_view text) override;
  void flush() override;

 private:
  void show_progress(std::string_view stage, std::size_t done, std::size_t total);
  void clear_progress();

  bool quiet_;
  bool skipped_ = false;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point next_progress_;
};

/// Makes Ctrl-C and SIGTERM ask the work to stop. A second one ends the program at once.
void catch_interrupts();
/// Ends the program by the signal that was caught, as a shell expects.
void die_of_interrupt();

}  // namespace sang::tools
