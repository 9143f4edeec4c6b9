#include "ingest/html/trimmings.h"

#include <absl/strings/ascii.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/unicode.h"

namespace sang::html {
namespace {

// A link or a notice is a line. What is longer is a paragraph, as after an unclosed <a>.
constexpr std::size_t kLineBytes = 200;
// One link alone is a reference, not a menu.
constexpr std::size_t kLinksOfAList = 2;
// "Read more." is no sentence.
constexpr std::ptrdiff_t kSpacesOfASentence = 3;

bool has_words(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (u_isalnum(static_cast<UChar32>(next_character(text, at))) != 0) return true;
  }
  return false;
}

// How many links a block has, if it has no words outside them. Otherwise zero.
std::size_t bare_links(const Document& page, const Block& block) {
  const std::string_view text = page.text;
  std::size_t count = 0;
  std::uint32_t at = block.begin;
  for (const Link& link : page.links) {
    if (link.end <= at || link.begin >= block.end) continue;
    if (link.end - link.begin > kLineBytes) return 0;
    if (link.begin > at && has_words(text.substr(at, link.begin - at))) return 0;
    at = std::min(link.end, block.end);
    ++count;
  }
  return count == 0 || has_words(text.substr(at, block.end - at)) ? 0 : count;
}

// A sentence about copyright may begin as a notice does, but goes on otherwise.
bool is_copyright_notice(std::string_view text) {
  static constexpr std::array<std::string_view, 8> kOpenings{"© ",
                                                             "©19",
                                                             "©20",
                                                             "copyright ©",
                                                             "copyright (c)",
                                                             "copyright 19",
                                                             "copyright 20",
                                                             "bản quyền thuộc"};
  if (text.size() > kLineBytes) return false;
  const std::string lower = absl::AsciiStrToLower(std::string(text));
  return lower.contains("all rights reserved") ||
         std::ranges::any_of(kOpenings, [&](auto opening) { return lower.starts_with(opening); });
}

bool is_prose(std::string_view text) {
  return text.size() > kLineBytes || text.ends_with("。") ||
         (std::string_view(".!?").contains(text.back()) &&
          std::ranges::count(text, ' ') >= kSpacesOfASentence);
}

}  // namespace

void mark_trimmings(Document& page, std::optional<std::size_t> headline) {
  std::vector<Block*> shown;
  for (std::size_t i = 0; i < page.blocks.size(); ++i) {
    Block& block = page.blocks[i];
    if (!block.boilerplate && block.field != Field::title && i != headline) shown.push_back(&block);
  }
  std::vector<Block*> trimmings;
  if (!shown.empty() && is_copyright_notice(page.text_of(*shown.back()))) {
    trimmings.push_back(shown.back());
    shown.pop_back();
  }

  bool has_prose = false;
  const auto is_body = [&](std::size_t i) {
    return i < shown.size() && shown[i]->field == Field::body;
  };
  for (std::size_t begin = 0, end = 0; begin < shown.size(); begin = ++end) {
    std::size_t links = 0;
    for (std::size_t more = 0; is_body(end) && (more = bare_links(page, *shown[end])) > 0; ++end)
      links += more;
    has_prose = has_prose || (is_body(end) && is_prose(page.text_of(*shown[end])));
    if (links < kLinksOfAList) continue;
    for (std::size_t i = begin; i < end; ++i) trimmings.push_back(shown[i]);
    // A heading goes with the list if it heads nothing else.
    if (begin > 0 && !is_body(begin - 1) && !is_body(end)) trimmings.push_back(shown[begin - 1]);
  }
  if (!has_prose) return;
  for (Block* block : trimmings) block->boilerplate = true;
}

}  // namespace sang::html
