#include "ingest/plain_text.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace sang {
namespace {

// A line that was wrapped at some margin has about this many words. A shorter one is a heading or
// an item, and a longer one a whole paragraph. Words, unlike bytes, do not vary with the spelling.
constexpr std::ptrdiff_t kFewestWrappedWords = 6;
constexpr std::ptrdiff_t kMostWrappedWords = 24;

std::ptrdiff_t count_words(std::string_view line) {
  constexpr std::size_t kEnoughToTell = 400;
  if (line.size() > kEnoughToTell) return kMostWrappedWords + 1;
  std::ptrdiff_t words = 1;
  for (std::size_t i = 1; i < line.size(); ++i)
    words += static_cast<int>(line[i] == ' ') & static_cast<int>(line[i - 1] != ' ');
  return words;
}

bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\v'; }

void unify_line_ends(std::string& text) {
  std::size_t out = text.find('\r');
  if (out == std::string::npos) return;
  for (std::size_t in = out; in < text.size();) {
    if (text[in + 1] != '\n') text[out++] = '\n';
    const std::size_t next = std::min(text.find('\r', ++in), text.size());
    std::copy(text.begin() + in, text.begin() + next, text.begin() + out);
    out += next - in;
    in = next;
  }
  text.resize(out);
}

}  // namespace

Document read_plain_text(std::string text) {
  unify_line_ends(text);
  Document document{.text = std::move(text)};
  const std::string_view all = document.text;
  bool in_headers = true;
  bool wrapped = false;
  for (std::size_t start = 0; start < all.size();) {
    std::size_t begin = start;
    std::size_t end = std::min(all.find('\n', start), all.size());
    start = end + 1;
    while (begin < end && is_space(all[begin])) ++begin;
    while (begin < end && is_space(all[end - 1])) --end;
    const std::string_view line = all.substr(begin, end - begin);
    if (line.empty()) {
      in_headers = wrapped = false;
      continue;
    }

    const std::ptrdiff_t words = count_words(line);
    const bool is_subject = in_headers && line.starts_with("Subject: ");
    if (wrapped && words <= kMostWrappedWords && !is_subject) {
      document.blocks.back().end = end;
    } else {
      document.blocks.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                                 is_subject ? Field::title : Field::body});
    }
    wrapped = !is_subject && words >= kFewestWrappedWords && words <= kMostWrappedWords;
  }
  return document;
}

}  // namespace sang
