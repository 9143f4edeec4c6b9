#pragma once

#include <string>
#include <string_view>

#include "sang/context.h"
#include "tools/json/results.h"

namespace sang::tools {

/// `text` with nothing in it that a terminal would obey. Line ends and tabs stay if `multiline`.
[[nodiscard]] std::string printable(std::string_view text, bool multiline = false);

/// A quick test that `printable` would leave `text` as it is. It may say no needlessly.
[[nodiscard]] bool is_printable(std::string_view text);

/// "1 document", "2 documents".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// `value` with this many decimals.
[[nodiscard]] std::string fixed(double value, int decimals);

/// Where a command's results and notes go.
class Console {
 public:
  Console(bool json, bool is_terminal) : json_(json), is_terminal_(is_terminal) {}
  virtual ~Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

  void print(std::string_view text);
  void print_json(const auto& result) {
    write_json(pending_, result);
    print("\n");
  }
  /// Says that the results are a list even if there is one, for a console that tells the two apart.
  virtual void mark_as_list() {}
  virtual void note(std::string_view text) = 0;
  /// Throws `Error` if the results could not be written.
  virtual void flush() = 0;

 protected:
  std::string pending_;

 private:
  bool json_;
  bool is_terminal_;
};

}  // namespace sang::tools
