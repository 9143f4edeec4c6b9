#include "ingest/html/hints.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

struct Vocabulary {
  Hints hints;
  std::string_view words;
};

// Only a word's first eight letters count, so "advertis" stands for all of its endings.
constexpr Vocabulary kVocabulary[] = {
    {kMenu,
     "nav navbar navigati menu menus menubar submenu megamenu mainmenu topmenu topnav subnav "
     "sidenav breadcru crumbs paginati pager toolbar topbar toc skip dropdown"},
    {kFooter, "footer foot contenti copyrigh colophon legal disclaim disclosu"},
    {kSidebar, "sidebar aside rail compleme"},
    {kRelated,
     "related relatedp recommen popular trending recent latest similar teaser recirc readmore "
     "upsell prev previous lienquan tinkhac"},
    {kComments, "comment comments commentl respond replies binhluan"},
    {kPromotion,
     "ad ads advert advertis sponsor sponsore promo share sharing social newslett subscrib "
     "subscrip signup follow donate quangcao"},
    {kNotice, "cookie cookies consent gdpr modal popup dialog alertdia"},
    {kControl, "button btn search login form filter filters facet facets sort cart print"},
    {kByline, "byline author meta metadata date timestam time tags tag bio publishe"},
    {kCaption, "caption credit credits gallery slidesho photo figure"},
    {kHeader, "header masthead banner logo"},
    {kMaybeHidden, "hidden hide sr visually reader tooltip"},
    {kContent, "content body text prose descript markdown richtext rte detail sapo lead noidung"},
    {kArticle, "article articleb entry post story"},
    {kMain, "main"},
};

constexpr std::size_t kKeyLetters = 8;

/// Calls `visit` with each word's first letters, in lower case and packed into an integer.
constexpr void for_each_word(std::string_view name, auto visit) {
  for (std::size_t i = 0; i < name.size();) {
    if (!is_letter(name[i])) {
      ++i;
      continue;
    }
    std::uint64_t key = 0;
    const std::size_t last = i + kKeyLetters;
    bool ended = false;
    while (!ended) {
      if (i < last) key = key << 8 | static_cast<unsigned char>(name[i] | 0x20);
      ++i;
      ended = i == name.size() || !is_letter(name[i]) || (name[i] < 'a' && name[i - 1] >= 'a');
    }
    visit(key);
  }
}

/// The vocabulary as a hash table, made at compile time.
class WordTable {
 public:
  constexpr WordTable() {
    for (const Vocabulary& entry : kVocabulary) {
      for_each_word(entry.words, [&](std::uint64_t key) {
        const std::size_t slot = slot_of(key);
        keys_[slot] = key;
        hints_[slot] = entry.hints;
      });
    }
  }

  constexpr Hints operator[](std::uint64_t key) const { return hints_[slot_of(key)]; }

 private:
  static constexpr int kBits = 10;  // Mostly empty, so that a miss takes one probe.

  [[nodiscard]] constexpr std::size_t slot_of(std::uint64_t key) const {
    std::size_t slot = key * 0x9E3779B97F4A7C15 >> (64 - kBits);
    while (keys_[slot] != 0 && keys_[slot] != key) slot = (slot + 1) % keys_.size();
    return slot;
  }

  std::array<std::uint64_t, 1 << kBits> keys_{};
  std::array<Hints, 1 << kBits> hints_{};
};

constexpr WordTable kWords;

// A tag means what its name would mean as a class: <nav>, <footer>, <article>.
constexpr auto kHintsOfTag = [] {
  std::array<Hints, kTagCount> hints{};
  for (std::size_t tag = 0; tag < kTagCount; ++tag) {
    for_each_word(kTags[tag].name, [&](std::uint64_t key) { hints[tag] = kWords[key]; });
  }
  for (const Tag tag : {Tag::select, Tag::label, Tag::textarea}) {
    hints[std::to_underlying(tag)] = kControl;
  }
  hints[static_cast<std::size_t>(Tag::figcaption)] = kCaption;
  hints[static_cast<std::size_t>(Tag::body)] = 0;
  return hints;
}();

bool declares(std::string_view style, std::string_view property, std::string_view value) {
  while (!style.empty()) {
    const std::string_view declaration = trim(style.substr(0, style.find(';')));
    if (starts_with_folded(declaration, property)) {
      const std::string_view rest = trim(declaration.substr(property.size()));
      if (rest.starts_with(':')) return starts_with_folded(trim(rest.substr(1)), value);
    }
    style.remove_prefix(std::min(style.find(';'), style.size() - 1) + 1);
  }
  return false;
}

}  // namespace

Hints hints_in_name(std::string_view name) {
  Hints hints = 0;
  for_each_word(name, [&](std::uint64_t key) { hints |= kWords[key]; });
  return hints;
}

Hints hints_beside_classes(const Element& element) {
  Hints hints = kHintsOfTag[std::to_underlying(element.tag)] | hints_in_name(element.role);
  // A heading's id is made from its words, and says nothing of its purpose.
  if (!has(element.tag, kHeading)) hints |= hints_in_name(element.id);
  if (element.aria_hidden) hints |= kMaybeHidden;
  if (element.hidden || declares(element.style, "display", "none") ||
      declares(element.style, "visibility", "hidden")) {
    hints |= kHidden;
  }
  return hints;
}

}  // namespace sang::html
