#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ingest/html/kernels.h"
#include "ingest/html/tags.h"

namespace sang::html {

struct Attribute {
  std::string_view name;
  std::string_view value;
};

struct Token {
  enum class Kind : std::uint8_t { text, start_tag, end_tag, comment, doctype, end };

  Kind kind = Kind::end;
  Tag tag = Tag::unknown;
  bool self_closing = false;
  std::string_view text;  ///< The characters, a tag's name, or what a comment or doctype holds.
};

/// Splits markup where the tokenizer of the WHATWG standard does. It copies nothing: every view is
/// into the input as written, so letter case, references, CR and NUL are left to the caller.
class Tokenizer {
 public:
  explicit Tokenizer(std::string_view markup)
      : at_(markup.data()), end_(markup.data() + markup.size()) {}

  /// The next token; `Kind::end` from the end of the input on.
  Token next();

  /// The attributes of the last tag, in order, repeats included. Valid until `next`.
  [[nodiscard]] std::span<const Attribute> attributes() const { return attributes_; }

  /// The value of the last tag's first attribute called `lower_name`, or an empty one.
  [[nodiscard]] std::string_view attribute(std::string_view lower_name) const;

  /// Takes the content of an element that holds no markup, up to its end tag or the input's end.
  std::string_view raw_text(std::string_view lower_name);

  /// The same for `<script>`, where an end tag within `<!-- <script>` does not count.
  std::string_view script_text();

  /// What has not been read yet.
  [[nodiscard]] std::string_view rest() const { return {at_, end_}; }

  /// Takes the next `size` bytes, or all that are left, without looking at them.
  std::string_view take(std::size_t size);

 private:
  Token read_text();
  Token read_tag(Token::Kind kind, const char* name);
  Token read_declaration();
  Token read_comment(const char* content);
  Token read_to_bracket(Token::Kind kind, const char* content);
  const char* read_attribute(const char* at);
  const char* skip_spaces(const char* at) const;
  std::string_view take_until(const char* stop);
  [[nodiscard]] bool names(const char* at, std::string_view lower_name) const;

  const char* at_;
  const char* end_;
  Kernels kernels_ = best_kernels();
  std::vector<Attribute> attributes_;
};

}  // namespace sang::html
