#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/legacy/schemes.h"
#include "ingest/legacy/suspects.h"

namespace sang::legacy {

/// A few syllables joined by no-break spaces and mangled twice. Longer words are left alone.
inline constexpr std::size_t kLongestWord = 256;

struct Reading {
  std::optional<std::string> text;  ///< Nothing if the word cannot be in this scheme.
  bool is_vietnamese = false;
};

/// What is known of a word that is not plain ASCII, wherever it stands.
struct Spelling {
  Look look = Look::ordinary;
  bool is_vietnamese = false;  ///< As it stands.
  bool is_one_character = false;
  std::array<Reading, kSchemes.size()> readings;

  [[nodiscard]] const Reading& in(Scheme scheme) const {
    return readings[static_cast<std::size_t>(scheme)];
  }
};

struct Occurrence {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t spelling = 0;
  std::uint32_t foreign_before =
      0;  ///< ASCII words since the last occurrence that are no syllables.
};

struct Evidence {
  std::vector<Scheme> schemes;  ///< Those that the text is shown to use, the commonest first.
  std::vector<Spelling> spellings;
  std::vector<Occurrence> words;
};

/// Where the word that goes on at `at` ends, which is `at` if there is none.
[[nodiscard]] std::size_t end_of_word(std::string_view text, std::size_t at);

/// Finds the schemes in which some passage of `text` reads as Vietnamese and otherwise does not.
[[nodiscard]] Evidence weigh(std::string_view text);

/// Whether `weigh` could find any. Far quicker.
[[nodiscard]] bool is_worth_weighing(std::string_view text);

}  // namespace sang::legacy
