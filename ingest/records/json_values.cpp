#include "ingest/records/json_values.h"

#include "ingest/html/ascii.h"
#include "ingest/read.h"
#include "sang/error.h"

namespace sang::records {
namespace {

// Finds the end of a value that comes in parts.
class Brackets {
 public:
  // How much of `text` belongs to the value.
  std::size_t scan(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() && !is_done_) {
      if (std::exchange(is_escaped_, false)) {
        ++at;
      } else if (in_string_) {
        at = scan_string(text, at);
      } else {
        take(text[at++]);
      }
    }
    return at;
  }

  [[nodiscard]] bool is_done() const { return is_done_; }

 private:
  std::size_t scan_string(std::string_view text, std::size_t at) {
    // No string holds a line break, so a lost quote spoils no more than its line.
    while (at < text.size() && text[at] != '"' && text[at] != '\\' && text[at] != '\n') ++at;
    if (at == text.size()) return at;
    in_string_ = is_escaped_ = text[at] == '\\';
    return at + 1;
  }

  void take(char c) {
    in_string_ = c == '"';
    if (c == '{' || c == '[') ++depth_;
    if (c == '}' || c == ']') --depth_;
    is_done_ = depth_ <= 0 && (c == '}' || c == ']' || c == ',');
  }

  std::ptrdiff_t depth_ = 0;
  bool in_string_ = false;
  bool is_escaped_ = false;
  bool is_done_ = false;
};

std::size_t count_lines(std::string_view text) {
  std::size_t lines = 0;
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos; ++at) ++lines;
  return lines;
}

}  // namespace

bool starts_with_aside(std::string_view text) {
  return text.starts_with("//") || text.starts_with("```");
}

std::string_view after_asides(std::string_view text) {
  while (starts_with_aside(text = html::trim(text)))
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return text;
}

bool JsonValues::skip_to_value() {
  bool in_aside = false;
  while (!stream_.window().empty() || stream_.extend()) {
    const char c = stream_.window().front();
    // The window may end within the mark that begins an aside.
    while ((c == '/' || c == '`') && stream_.window().size() < 3 && stream_.extend()) {
    }
    if (in_aside || starts_with_aside(stream_.window())) {
      in_aside = c != '\n' && c != '\r';
    } else if (c == (in_array_ ? ']' : '[')) {
      in_array_ = !in_array_;
    } else if (!html::is_space(c) && c != ',') {
      return true;
    }
    line_ += c == '\n' ? 1 : 0;
    stream_.drop(1);
  }
  if (in_array_) throw Error("it ends before its array is closed");
  return false;
}

std::optional<Piece> JsonValues::next() {
  if (!skip_to_value()) return std::nullopt;
  Piece piece{.line = line_};
  Brackets brackets;
  std::size_t size = 0;
  do {
    const std::string_view unseen = stream_.window().substr(size);
    const std::size_t more = brackets.scan(unseen);
    line_ += count_lines(unseen.substr(0, more));
    size += more;
    if (size > kMaxDocumentBytes) piece.damage = kTooLong;
    if (!piece.damage.empty()) stream_.drop(std::exchange(size, 0));
  } while (!brackets.is_done() && stream_.extend());

  const std::string_view text = stream_.window().substr(0, size);
  // A last element that is no object takes the array's bracket with it.
  if (text.ends_with(']') && !text.starts_with('[')) in_array_ = false;
  piece.text = stream_.as_utf8(text);
  stream_.drop(size);
  return piece;
}

}  // namespace sang::records
