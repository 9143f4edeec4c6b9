#include "ingest/html/layout.h"

#include <algorithm>
#include <array>
#include <functional>

namespace sang::html {
namespace {

// Labels, dates and menu items are shorter than this.
constexpr float kLabelBytes = 30;
// Not zero, so that a page with misleading names still has a core.
constexpr float kProseInFurniture = 0.05F;
// What an element passes up of its claim to be the core. Over a half, so that the parent of two
// equal parts wins over either.
constexpr float kClaimPassedUp = 0.6F;

float prose_in(const Block& block, const Placement& placement) {
  if (block.field == Field::title) return 0;
  const auto bytes = static_cast<float>(block.end - block.begin);
  return std::max(0.F, bytes - 1.5F * static_cast<float>(placement.link_bytes) - kLabelBytes);
}

void sum_up(const Outline& outline, Layout& layout) {
  for (std::size_t i = 0; i < outline.placements.size(); ++i) {
    const Block& block = outline.document.blocks[i];
    const Placement& placement = outline.placements[i];
    Region& region = layout.regions[placement.element];
    region.blocks += 1;
    region.bytes += static_cast<float>(block.end - block.begin);
    region.link_bytes += static_cast<float>(placement.link_bytes);
    region.prose += layout.prose[i] = prose_in(block, placement);
  }
  for (std::size_t i = layout.regions.size(); i-- > 1;) {
    const Region& region = layout.regions[i];
    Region& parent = layout.regions[outline.elements[i].parent];
    parent.blocks += region.blocks;
    parent.bytes += region.bytes;
    parent.link_bytes += region.link_bytes;
    parent.prose += region.prose;
  }
}

std::vector<bool> ancestry_of(const Outline& outline, std::uint32_t element) {
  std::vector<bool> holds(outline.elements.size());
  for (; !holds[element]; element = outline.elements[element].parent) holds[element] = true;
  return holds;
}

// A name like "has-sidebar", or a <form>, around most of the page does not describe what is in it.
// Comments and notices, though, may well be longer than the article.
Hints credible(Hints hints, float share_of_prose, bool holds_headline) {
  if (share_of_prose > (holds_headline ? 0.25F : 0.95F)) return hints & kSubstance;
  if (share_of_prose > 0.6F) return hints & (kSubstance | kComments | kNotice | kFooter);
  return hints;
}

bool is_structure(Tag tag) {
  return tag == Tag::li || tag == Tag::dd || tag == Tag::td || tag == Tag::th || tag == Tag::pre ||
         tag == Tag::blockquote;
}

void hand_down(const Outline& outline, Layout& layout) {
  // Most class lists recur, so the hints of recent ones are kept by their hash.
  struct Known {
    std::size_t hash;
    Hints hints;
  };
  std::array<Known, 256> recent{};
  const std::vector<bool> holds_headline =
      ancestry_of(outline, layout.headline ? outline.placements[*layout.headline].element : 0);
  const float page_prose = layout.regions[0].prose + kLabelBytes;
  for (std::uint32_t i = 1; i < layout.regions.size(); ++i) {
    Region& region = layout.regions[i];
    if (region.blocks == 0) continue;
    const Element& element = outline.elements[i];
    const Region& parent = layout.regions[element.parent];
    const std::size_t hash = std::hash<std::string_view>{}(element.classes);
    Known& known = recent[hash % recent.size()];
    if (known.hash != hash) known = {hash, hints_in_name(element.classes)};
    const Hints own = credible(known.hints | hints_beside_classes(element),
                               region.prose / page_prose, holds_headline[i]);
    region.hints = parent.hints | own;
    region.near_hints = region.blocks == parent.blocks ? parent.near_hints | own : own;
    region.group = region.blocks > 1 ? i : parent.group;
    region.structure = is_structure(element.tag) ? element.tag : parent.structure;
    const auto step = static_cast<std::uint32_t>(hash) + static_cast<std::uint32_t>(element.tag);
    region.path = has(element.tag, kBlock) ? (parent.path + step) * 0x9E3779B1 : parent.path;
  }
}

// Sums the prose again, now that furniture is known, and sees where it gathers.
void find_core(const Outline& outline, Layout& layout) {
  std::vector<Region>& regions = layout.regions;
  std::vector<float> claims(regions.size());
  for (Region& region : regions) region.prose = 0;
  for (std::size_t i = 0; i < layout.prose.size(); ++i) {
    Region& region = regions[outline.placements[i].element];
    if ((region.hints & kFurniture) != 0) layout.prose[i] *= kProseInFurniture;
    region.prose += layout.prose[i];
    claims[region.group] += layout.prose[i];
  }
  for (std::size_t i = regions.size(); i-- > 1;) {
    Region& parent = regions[outline.elements[i].parent];
    parent.prose += regions[i].prose;
    const bool only_wraps = parent.blocks == regions[i].blocks;
    claims[parent.group] += claims[i] * (only_wraps ? 1 : kClaimPassedUp);
  }
  layout.core = static_cast<std::uint32_t>(std::ranges::max_element(claims) - claims.begin());
  const std::vector<bool> holds_core = ancestry_of(outline, layout.core);
  for (std::uint32_t i = 1; i < regions.size(); ++i) {
    regions[i].fork = holds_core[i] ? i : regions[outline.elements[i].parent].fork;
  }
}

}  // namespace

Layout::Layout(const Outline& outline, std::optional<std::size_t> headline_block)
    : regions(outline.elements.size()), prose(outline.placements.size()), headline(headline_block) {
  sum_up(outline, *this);
  hand_down(outline, *this);
  find_core(outline, *this);
}

}  // namespace sang::html
