#include "ingest/legacy/repair.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "ingest/html/page.h"
#include "ingest/legacy/evidence.h"
#include "ingest/legacy/passages.h"
#include "ingest/unicode.h"

namespace sang {
namespace {

using legacy::Scheme;

// Where a replaced word was, and where it is now.
struct Edit {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t new_begin = 0;
  std::uint32_t new_end = 0;
};

// A position inside a replaced word goes to the end of it.
std::uint32_t moved(std::uint32_t position, const std::vector<Edit>& edits) {
  const auto next = std::ranges::lower_bound(edits, position, {}, &Edit::begin);
  if (next == edits.begin()) return position;
  const Edit& last = next[-1];
  return last.new_end + (std::max(position, last.end) - last.end);
}

// In TCVN3, only the rest of its block shows that "Hµ" is set in a font of capitals.
bool is_set_in_capitals(std::string_view block) {
  const auto is_late_capital = [](char last, char c) {
    return ((last & 0x80) != 0 || absl::ascii_isupper(last)) && absl::ascii_isupper(c);
  };
  return std::ranges::none_of(block, absl::ascii_islower) &&
         std::ranges::adjacent_find(block, is_late_capital) != block.end();
}

// © and » would be vowels that never stand alone. Đ does, as an initial or for đồng.
bool is_just_a_symbol(const legacy::Spelling& spelling, const legacy::Reading& reading) {
  return spelling.is_one_character && !reading.is_vietnamese && reading.text != "đ" &&
         reading.text != "Đ" && reading.text != "₫";
}

std::string describe(const std::set<Scheme>& schemes, const std::string& charset) {
  std::string names;
  for (const Scheme scheme : schemes)
    names.append(names.empty() ? "" : " + ").append(name_of(scheme));
  return charset == kWestern ? names : names + " in " + charset;
}

bool has_control_letters(std::string_view bytes) {
  return std::ranges::any_of(
      bytes, [](unsigned char byte) { return byte < ' ' && !absl::ascii_isspace(byte); });
}

// Only windows-1252 keeps every byte for the repair, which goes word by word. But the HTML scanner
// drops control codes, so a charset that has letters there is better converted whole.
std::string charset_for(const std::vector<Scheme>& schemes, std::string_view bytes,
                        const std::string& supposed) {
  if (schemes.size() > 1) return kWestern;
  if (schemes[0] == Scheme::utf8) return "UTF-8";
  if (schemes[0] == Scheme::tcvn3 && has_control_letters(bytes)) return kTcvn;
  if (schemes[0] == Scheme::viscii && has_control_letters(bytes)) return kViscii;
  return name_of(schemes[0]) == supposed ? supposed : kWestern;
}

}  // namespace

void reconsider_charset(std::string_view bytes, Decoded& decoded) {
  const std::string& supposed = decoded.encoding;
  // Each byte that is not UTF-8 has become three, so this saves validating them again.
  if (supposed == "UTF-8" && decoded.text.size() <= bytes.size()) return;
  if (supposed.starts_with("UTF-16") || supposed.starts_with("UTF-32")) return;
  if (supposed == kWestern && !has_control_letters(bytes)) return;
  const std::string text = convert(bytes, kWestern).text;
  if (!legacy::is_worth_weighing(text)) return;
  const auto schemes = legacy::weigh(looks_like_html(text) ? read_html(text).text : text).schemes;
  if (!schemes.empty()) decoded = convert(bytes, charset_for(schemes, bytes, supposed));
}

Document repaired(Document document) {
  const legacy::Evidence evidence = legacy::weigh(document.text);
  if (evidence.schemes.empty()) return document;
  const auto chosen = choose_schemes(evidence, document.blocks);

  std::string text;
  std::vector<Edit> edits;
  std::set<Scheme> used;
  std::size_t copied = 0;
  std::size_t i = 0;
  for (const Block& block : document.blocks) {
    const bool capitals = is_set_in_capitals(document.text_of(block));
    for (; i < chosen.size() && evidence.words[i].begin < block.end; ++i) {
      if (!chosen[i]) continue;
      const legacy::Occurrence& word = evidence.words[i];
      const legacy::Spelling& spelling = evidence.spellings[word.spelling];
      const legacy::Reading& reading = spelling.in(*chosen[i]);
      if (!reading.text || is_just_a_symbol(spelling, reading)) continue;
      text.append(document.text, copied, word.begin - copied);
      const auto begin = static_cast<std::uint32_t>(text.size());
      text += capitals && chosen[i] == Scheme::tcvn3 ? legacy::in_capitals(*reading.text)
                                                     : *reading.text;
      edits.push_back({word.begin, word.end, begin, static_cast<std::uint32_t>(text.size())});
      used.insert(*chosen[i]);
      copied = word.end;
    }
  }
  if (edits.empty()) return document;

  document.text = std::move(text.append(document.text, copied));
  const auto move = [&](auto& range) {
    range.begin = moved(range.begin, edits);
    range.end = moved(range.end, edits);
  };
  std::ranges::for_each(document.blocks, move);
  std::ranges::for_each(document.links, move);
  document.encoding = describe(used, document.encoding);
  return document;
}

std::string repaired_line(std::string_view line, std::string_view beside) {
  if (is_ascii(line)) return std::string(line);
  constexpr std::size_t kEnoughToTell = 1024;
  Document document{.text = std::string(line) + '\n',
                    .blocks = {{0, static_cast<std::uint32_t>(line.size())}}};
  document.text += to_valid_utf8(truncated(beside, kEnoughToTell));
  document = repaired(std::move(document));
  return std::string(document.text_of(document.blocks[0]));
}

}  // namespace sang
