#include "ingest/records/lines.h"

#include <algorithm>
#include <utility>

#include "ingest/html/ascii.h"
#include "ingest/read.h"

namespace sang::records {
namespace {

// In a file of LF or CRLF, a lone CR is part of the text.
char line_end_of(std::string_view head) {
  const std::size_t first = head.find('\r');
  if (first == std::string_view::npos) return '\n';
  const std::size_t second = head.find_first_not_of('\r', first);
  if (second != std::string_view::npos && head[second] == '\n') return '\n';
  if (head.find('\n') < first) return '\n';
  return std::ranges::count(head, '\r') > std::ranges::count(head, '\n') ? '\r' : '\n';
}

}  // namespace

Lines::Lines(TextStream stream)
    : stream_(std::move(stream)), line_end_(line_end_of(stream_.window())) {}

std::optional<Piece> Lines::next() {
  while (true) {
    stream_.drop(std::exchange(taken_.offset, 0));
    seen_ = taken_;
    auto text = continuation();
    if (!text) break;
    accept_continuation();
    // Files that were joined keep their byte-order marks, and Windows's `copy` ends them in Ctrl-Z.
    if (text->starts_with(kUtf8Mark)) text->remove_prefix(kUtf8Mark.size());
    if (text->ends_with('\x1A')) text->remove_suffix(1);
    if (is_left_open() && text->ends_with("\uFFFD"))
      return Piece{.line = taken_.lines, .damage = "the file breaks off in the middle of a letter"};
    if (!html::trim(*text).empty()) return Piece{*text, taken_.lines};
  }
  if (stream_.window().empty()) return std::nullopt;
  skip_line();
  return Piece{.line = ++taken_.lines, .damage = kTooLong};
}

std::optional<std::string_view> Lines::continuation() {
  std::size_t end = seen_.offset;
  while (true) {
    const std::string_view window = stream_.window();
    end = std::min(window.find(line_end_, end), window.size());
    if (end > kMaxDocumentBytes) return std::nullopt;
    if (end < window.size() || !stream_.extend()) break;
  }
  const std::string_view window = stream_.window();
  if (seen_.offset == window.size()) return std::nullopt;
  std::string_view text = window.substr(seen_.offset, end - seen_.offset);
  while (text.ends_with('\r')) text.remove_suffix(1);
  seen_ = {std::min(end + 1, window.size()), seen_.lines + 1};
  return stream_.as_utf8(text);
}

void Lines::skip_line() {
  do {
    const std::size_t end = stream_.window().find(line_end_);
    if (end != std::string_view::npos) return stream_.drop(end + 1);
    stream_.drop(stream_.window().size());
  } while (stream_.extend());
}

}  // namespace sang::records
