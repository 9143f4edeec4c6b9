#include "ingest/html/features.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sang::html {
namespace {

// A tenth of log2(1 + x), near enough: a float's bits are its logarithm, joined by straight lines.
float magnitude(float x) {
  constexpr float kScale = 0.1F / (1 << 23);
  return static_cast<float>(std::bit_cast<std::int32_t>(1 + x) - std::bit_cast<std::int32_t>(1.F)) *
         kScale;
}

float linked(const Region& region) { return region.link_bytes / (region.bytes + 1); }
float line_length(const Region& region) { return magnitude(region.bytes / (region.blocks + 1)); }

bool ends_sentence(std::string_view text) {
  return text.ends_with('.') || text.ends_with('?') || text.ends_with('"') || text.ends_with("”") ||
         text.ends_with("。") || text.ends_with("।");
}

bool trails_off(std::string_view text) {
  return text.ends_with("...") || text.ends_with("…") || text.ends_with(']');
}

}  // namespace

Features::Features(const Outline& outline, const Layout& layout)
    : outline_(outline),
      layout_(layout),
      per_prose_(1 / (layout.regions[0].prose + 1)),
      lines_(layout.prose.size() + 2),
      outer_(layout.regions.size()) {
  for (std::size_t i = 0; i < layout.prose.size(); ++i) {
    const Block& block = outline.document.blocks[i];
    const auto bytes = static_cast<float>(block.end - block.begin);
    const float share = layout.prose[i] * per_prose_;
    lines_[i + 1].length = magnitude(bytes);
    lines_[i + 1].linked = static_cast<float>(outline.placements[i].link_bytes) / bytes;
    lines_[i + 2].prose_before = lines_[i + 1].prose_before + share;
    prose_by_path_[region_of(i).path >> (32 - kPathBits)] += share;
  }
  for (std::size_t i = 1; i < outer_.size(); ++i) {
    const std::uint32_t parent = outline.elements[i].parent;
    const bool only_wraps = layout.regions[parent].blocks == layout.regions[i].blocks;
    outer_[i] = only_wraps ? outer_[parent] : parent;
  }
}

Surroundings Features::surroundings(std::uint32_t group) const {
  const std::vector<Region>& regions = layout_.regions;
  const Region& page = regions[0];
  const Region& core = regions[layout_.core];
  const Region& inner = regions[group];
  const Region& middle = regions[outer_[group]];
  const Region& outer = regions[outer_[outer_[group]]];
  const Region& fork = regions[inner.fork];
  const bool in_core = inner.fork == layout_.core;
  return {
      inner.prose * per_prose_,
      linked(inner),
      line_length(inner),
      magnitude(inner.blocks),
      middle.prose * per_prose_,
      linked(middle),
      line_length(middle),
      magnitude(middle.blocks),
      outer.prose * per_prose_,
      linked(outer),
      line_length(outer),
      in_core ? 1.F : 0.F,
      inner.blocks == core.blocks && in_core ? 1.F : 0.F,
      magnitude(fork.blocks) - magnitude(core.blocks),
      (fork.prose - core.prose) * per_prose_,
      core.prose * per_prose_,
      line_length(core),
      linked(core),
      magnitude(page.prose) - 1,
      (core.hints & kArticle) != 0 ? 1.F : 0.F,
  };
}

Appearance Features::appearance(std::size_t block) const {
  const Line& before = lines_[block];
  const Line& line = lines_[block + 1];
  const Line& after = lines_[block + 2];
  constexpr std::size_t kNearby = 4;
  const float earlier = lines_[block + 1 - std::min(block, kNearby)].prose_before;
  const float later = lines_[std::min(block + 2 + kNearby, lines_.size() - 1)].prose_before;
  const float page_prose = layout_.regions[0].prose;
  const std::size_t headline = layout_.headline.value_or(0);
  const float kin = prose_by_path_[region_of(block).path >> (32 - kPathBits)];
  const std::string_view text = outline_.document.text_of(outline_.document.blocks[block]);
  return {
      line.length,
      line.linked,
      before.length,
      before.linked,
      after.length,
      after.linked,
      line.prose_before,
      magnitude(100 * line.prose_before),
      magnitude(100 * std::max(0.F, 1 - after.prose_before)),
      magnitude((line.prose_before - earlier) * page_prose),
      magnitude((later - after.prose_before) * page_prose),
      kin,
      magnitude(100 * kin),
      block < headline ? 1.F : 0.F,
      block > headline ? magnitude(static_cast<float>(block - headline)) : 0.F,
      ends_sentence(text) ? 1.F : 0.F,
      trails_off(text) ? 1.F : 0.F,
      text.ends_with(':') ? 1.F : 0.F,
  };
}

std::uint32_t Features::marks(std::size_t block) const {
  const Region& region = region_of(block);
  const Hints near = region.near_hints | layout_.regions[region.group].near_hints;
  const Tag tag = outline_.elements[outline_.placements[block].element].tag;
  const bool kinds[] = {
      (near & kContent) != 0,
      (near & kArticle) != 0,
      (near & kFurniture) != 0,
      (near & (kByline | kCaption | kControl)) != 0,
      outline_.document.blocks[block].field == Field::heading,
      tag == Tag::p,
      tag == Tag::em || tag == Tag::i || tag == Tag::small,
      tag == Tag::b || tag == Tag::strong,
      region.structure == Tag::li || region.structure == Tag::dd,
      region.structure == Tag::td || region.structure == Tag::th,
      region.structure == Tag::pre,
      region.structure == Tag::blockquote,
  };
  static_assert(8 * sizeof(Hints) + sizeof(kinds) == kMarkCount);
  std::uint32_t bits = 0;
  for (const bool kind : kinds) bits = bits << 1 | (kind ? 1 : 0);
  return bits << (8 * sizeof(Hints)) | region.hints;
}

}  // namespace sang::html
