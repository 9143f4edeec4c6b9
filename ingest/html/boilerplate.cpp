#include "ingest/html/boilerplate.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <functional>
#include <span>
#include <string_view>
#include <utility>

#include "ingest/html/layout.h"
#include "ingest/html/model.h"
#include "ingest/html/title.h"
#include "ingest/html/trimmings.h"

namespace sang::html {
namespace {

// Main text of less than a sentence or two says too little about a page.
constexpr std::size_t kScantBytes = 100;
// A shorter block is a label or a table cell, which may rightly recur.
constexpr std::size_t kPassageBytes = 40;
// A page with fewer links than this has no site around it, or a very small one.
constexpr std::size_t kLinksOfASite = 20;

constexpr Hints kNeverMain = kHidden | kNotice;
constexpr Hints kDoubtful = kHeader | kByline | kCaption;

Hints hints_of(const Outline& outline, const Layout& layout, std::size_t block) {
  return layout.regions[outline.placements[block].element].hints;
}

// The model knows pages that sit in a site's template. A fragment, a note or a page written by hand
// has none, and is all main text but for what it names as something else.
bool is_plain(const Outline& outline) { return outline.document.links.size() < kLinksOfASite; }

// Some pages hide most of their article until a script or a click reveals it.
bool is_folded_away(const Outline& outline, const Layout& layout, std::span<const float> scores) {
  float hidden_less_shown = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i] <= 0) continue;
    const Block& block = outline.document.blocks[i];
    const auto bytes = static_cast<float>(block.end - block.begin);
    hidden_less_shown += (hints_of(outline, layout, i) & kHidden) != 0 ? bytes : -bytes;
  }
  return hidden_less_shown > 0;
}

void mark_by_model(Outline& outline, const Layout& layout) {
  const bool plain = is_plain(outline);
  const auto is_in_doubt = [](const Region& region) {
    return (region.hints & kDoubtful) != 0 && (region.hints & kFurniture) == 0;
  };
  // Most plain pages leave the model nothing to decide.
  const std::vector<float> scores = plain && std::ranges::none_of(layout.regions, is_in_doubt)
                                        ? std::vector<float>(outline.placements.size())
                                        : score_blocks(outline, layout);
  Hints barred = plain ? kFurniture : kNeverMain;
  if (!plain && is_folded_away(outline, layout, scores)) barred = kNotice;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Hints hints = hints_of(outline, layout, i);
    const bool is_presumed = plain && (hints & kDoubtful) == 0;
    const bool is_main = (hints & barred) == 0 && (is_presumed || scores[i] > 0);
    outline.document.blocks[i].boilerplate = !is_main && i != layout.headline;
  }
}

bool is_scant(const Document& page) {
  std::size_t bytes = 0;
  for (const Block& block : page.blocks) {
    if (!block.boilerplate && block.field != Field::title) bytes += block.end - block.begin;
  }
  return bytes < kScantBytes;
}

void admit_all_but(Hints unwanted, Outline& outline, const Layout& layout) {
  for (std::size_t i = 0; i < outline.placements.size(); ++i) {
    if ((hints_of(outline, layout, i) & unwanted) == 0)
      outline.document.blocks[i].boilerplate = false;
  }
}

void append_lines(std::string_view lines, Document& page) {
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    if (!page.text.empty()) page.text += '\n';
    const auto begin = static_cast<std::uint32_t>(page.text.size());
    page.text += line;
    page.blocks.push_back({begin, static_cast<std::uint32_t>(page.text.size())});
  }
}

bool has_main_body(const Document& page) {
  return std::ranges::any_of(page.blocks, [](const Block& block) {
    return !block.boilerplate && block.field == Field::body;
  });
}

// For a page that is all links, or is built by script.
void fall_back(Outline& outline, const Layout& layout) {
  Document& page = outline.document;
  admit_all_but(kFurniture, outline, layout);
  if (!is_scant(page)) return;
  if (!has_main_body(page)) admit_all_but(kNeverMain, outline, layout);
  append_lines(outline.description, page);
  append_lines(outline.noscript, page);
}

// A site's title mostly rewords the headline. A plain page loses its title only to a true copy.
void mark_title(Outline& outline, std::optional<std::size_t> headline) {
  Document& page = outline.document;
  const auto title = std::ranges::find(page.blocks, Field::title, &Block::field);
  if (title == page.blocks.end()) return;
  title->boilerplate = headline && (!is_plain(outline) ||
                                    page.text_of(page.blocks[*headline]) == page.text_of(*title));
}

void mark_repeats(Document& page, bool labels_too) {
  absl::flat_hash_set<std::string_view, std::hash<std::string_view>, std::equal_to<>> seen;
  seen.reserve(page.blocks.size());
  for (Block& block : page.blocks) {
    const bool is_label = block.field == Field::body && block.end - block.begin < kPassageBytes;
    if (block.boilerplate || (is_label && !labels_too)) continue;
    block.boilerplate = !seen.insert(page.text_of(block)).second;
  }
}

}  // namespace

Document mark_boilerplate(Outline outline) {
  Document& page = outline.document;
  const Layout layout(outline, find_headline(outline));
  mark_by_model(outline, layout);
  const bool scant = is_scant(page);
  if (scant) fall_back(outline, layout);
  if (is_plain(outline)) mark_trimmings(page, layout.headline);
  mark_title(outline, layout.headline);
  split_title(outline, layout.headline);
  mark_repeats(page,
               /*labels_too=*/scant && !(outline.description.empty() && outline.noscript.empty()));
  return std::move(page);
}

}  // namespace sang::html
