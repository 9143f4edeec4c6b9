#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace sang::records {

/// The words and braces of one line of ARFF. Spaces and commas only part them.
class ArffTokens {
 public:
  struct Token {
    std::string_view text;
    bool is_quoted = false;

    /// Whether it is a sign or a keyword, in any letter case.
    [[nodiscard]] bool is(std::string_view word) const;
  };

  /// Returns false if a quote is not closed. The tokens last as long as `line`, or until the next.
  bool cut(std::string_view line);
  [[nodiscard]] const std::vector<Token>& all() const { return tokens_; }

 private:
  std::vector<Token> tokens_;
  std::deque<std::string> unescaped_;
};

}  // namespace sang::records
