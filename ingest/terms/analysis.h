#pragma once

#include <optional>
#include <string>

namespace sang {

/// The settings that decide which terms a document has.
struct Analysis {
  /// The user's own stoplist, a word or pair on each line. Unset means the built-in ones.
  std::optional<std::string> stopwords;
  /// The text of a synonyms file.
  std::string synonyms;
  /// The language of a Snowball stemmer, or nothing.
  std::string stemmer;
  /// Boilerplate counts as any other text.
  bool whole_page = false;
  /// For a co-trained model, the other field that is read too. Never set for a store.
  std::string second_view;

  bool operator==(const Analysis&) const = default;
};

}  // namespace sang
