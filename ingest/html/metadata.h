#pragma once

#include <string>
#include <string_view>

#include "ingest/html/tokenizer.h"

namespace sang::html {

/// An attribute's value as an address: references decoded, and without the white space and control
/// characters that a browser ignores there.
[[nodiscard]] std::string read_address(std::string_view value);

/// What a page says about itself in `<meta>`, `<link>` and `<base>`. The first of each kind counts.
class Metadata {
 public:
  /// Takes note of the start tag that `tokens` has just read.
  void read(Tag tag, const Tokenizer& tokens);

  /// The canonical link, or else `og:url`, or else the base.
  [[nodiscard]] std::string url() const;

  /// The description, or else `og:description`, as one block of text.
  [[nodiscard]] std::string description() const;

  /// `og:site_name`, as one block of text.
  [[nodiscard]] std::string site_name() const;

 private:
  std::string_view canonical_;
  std::string_view og_url_;
  std::string_view base_;
  std::string_view description_;
  std::string_view og_description_;
  std::string_view site_name_;
};

}  // namespace sang::html
