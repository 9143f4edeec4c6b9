#pragma once

#include <optional>
#include <string>

namespace sang {

/// The settings that decide which terms a document has.
struct Analysis {
  /// The user's own stoplist, a word or pair on each line. Unset means the built-in ones.
  std::optional<std::string> stopwords;

  bool operator==(const Analysis&) const = default;
};

}  // namespace sang
