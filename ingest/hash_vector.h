#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/hash.h"

namespace sang {

/// Where, outside the run of the body, a term stands. The lead is the body's opening words.
enum class Place : std::uint8_t { title, heading, lead, boilerplate };
inline constexpr std::size_t kPlaces = 4;

/// One occurrence of a term in a `Place`. Most are in the body, and need none.
class Mark {
 public:
  Mark() = default;
  Mark(std::uint32_t term, Place place) : bits_((term << 2) | static_cast<std::uint32_t>(place)) {}

  [[nodiscard]] std::uint32_t term() const { return bits_ >> 2; }
  [[nodiscard]] std::size_t place() const { return bits_ & 3; }

 private:
  std::uint32_t bits_;
};

/// A document's terms and how often each stands in each field.
///
/// Terms are numbered by first appearance: the words, then the pairs. A stopword is listed, so that
/// a pair can name it as a half, but has no count and no mark.
struct HashVector {
  std::vector<TermHash> hashes;
  std::vector<std::uint32_t> counts;  ///< Occurrences in the body, after its lead.
  std::vector<Mark> marks;            ///< All other occurrences.

  std::vector<std::string_view> words;               ///< Spellings, owned by whoever filled this.
  std::vector<std::array<std::uint32_t, 2>> halves;  ///< For each pair, the numbers of its words.

  /// Whether each is Vietnamese typed without diacritics.
  bool title_is_bare = false;
  bool body_is_bare = false;

  std::string cells;  ///< Those of its document.

  [[nodiscard]] bool is_bare() const { return title_is_bare || body_is_bare; }

  /// For each term, whether it stands anywhere but in the place to be `ignored`.
  [[nodiscard]] std::vector<bool> occurring_terms(
      std::optional<Place> ignored = std::nullopt) const {
    std::vector<bool> occurs(counts.begin(), counts.end());
    for (const Mark mark : marks) {
      if (static_cast<Place>(mark.place()) != ignored) occurs[mark.term()] = true;
    }
    return occurs;
  }

  [[nodiscard]] std::string spelling(std::size_t term) const {
    if (term < words.size()) return std::string(words[term]);
    const auto [first, second] = halves[term - words.size()];
    return std::string(words[first]).append(" ").append(words[second]);
  }
};

}  // namespace sang
