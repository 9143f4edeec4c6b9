#include "ingest/html/title.h"

#include <algorithm>
#include <string_view>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

// A longer title is text that went astray. The limit also bounds the work for each block.
constexpr std::size_t kLongestTitle = 512;

constexpr std::string_view kSeparators[] = {" | ",  " - ", " – ", " — ",
                                            " :: ", " · ", " » ", " • "};

auto find_title(auto& page) {
  const auto title = std::ranges::find(page.blocks, Field::title, &Block::field);
  const bool usable = title != page.blocks.end() && title->end - title->begin <= kLongestTitle;
  return usable ? title : page.blocks.end();
}

/// One way to read a title as two parts with a separator between them.
struct Cut {
  std::string_view left;
  std::string_view right;
};

std::vector<Cut> cuts_of(std::string_view title) {
  std::vector<Cut> cuts;
  for (std::size_t at = title.find(' '); at < title.size(); at = title.find(' ', at + 1)) {
    for (const std::string_view separator : kSeparators) {
      if (!title.substr(at).starts_with(separator)) continue;
      cuts.push_back({title.substr(0, at), title.substr(at + separator.size())});
    }
  }
  return cuts;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

}  // namespace

std::optional<std::size_t> find_headline(const Outline& outline) {
  const Document& page = outline.document;
  const auto title_block = find_title(page);
  const std::string_view title = title_block == page.blocks.end() ? "" : page.text_of(*title_block);
  std::optional<std::size_t> headline;
  int best = 0;
  for (std::size_t i = 0; i < page.blocks.size(); ++i) {
    const Block& block = page.blocks[i];
    const std::string_view text = page.text_of(block);
    if (block.field == Field::title || text == outline.site_name) continue;
    // A logo or a menu item may match the site's name, but that is usually the shorter part.
    const bool in_title =
        5 * text.size() > 2 * title.size() && (title.starts_with(text) || title.ends_with(text));
    const bool is_heading = block.field == Field::heading;
    if (!in_title && !is_heading) continue;
    const Element& element = outline.elements[outline.placements[i].element];
    const bool is_h1 = element.tag == Tag::h1 || outline.elements[element.parent].tag == Tag::h1;
    const bool is_link = outline.placements[i].link_bytes > 0;
    if (!in_title && !is_h1) continue;
    const int rank =
        (in_title ? 3 : 0) + (is_heading ? 2 : 0) + (is_h1 ? 2 : 0) - (is_link ? 2 : 0);
    if (rank <= best) continue;
    best = rank;
    headline = i;
  }
  return headline;
}

void split_title(Outline& outline, std::optional<std::size_t> headline) {
  Document& page = outline.document;
  const auto title = find_title(page);
  if (title == page.blocks.end()) return;
  const std::string_view shown = headline ? page.text_of(page.blocks[*headline]) : "";
  const auto split = [&](const Cut& cut, bool site_is_left) {
    // The separator goes with the site's name. The space on its other side parts the blocks.
    const auto gap = static_cast<std::uint32_t>(site_is_left ? title->end - cut.right.size() - 1
                                                             : title->begin + cut.left.size());
    Block left = {title->begin, gap, Field::title, title->boilerplate};
    Block right = {gap + 1, title->end, Field::title, title->boilerplate};
    Block& site = site_is_left ? left : right;
    site.field = Field::body;
    site.boilerplate = true;
    page.text[gap] = '\n';
    page.blocks.insert(page.blocks.erase(title), {left, right});
  };
  const std::vector<Cut> cuts = cuts_of(page.text_of(*title));
  for (const Cut& cut : cuts) {
    if (cut.left != shown && cut.right != shown) continue;
    title->boilerplate = true;
    return split(cut, cut.right == shown);
  }
  for (const Cut& cut : cuts) {
    if (same_name(cut.right, outline.site_name)) return split(cut, false);
    if (same_name(cut.left, outline.site_name)) return split(cut, true);
  }
}

}  // namespace sang::html
