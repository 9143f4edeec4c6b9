#pragma once

#include <cstdint>
#include <string>

namespace sang {

/// Raise it with any change that gives some text other terms: to the tokenizer, the built-in
/// stoplists or the hashes. docs/formats.md says what follows from that.
inline constexpr std::uint32_t kTermsVersion = 1;

/// That version, and those of the libraries that make terms: "terms 1, ICU 72.1, Snowball 5f0c…".
[[nodiscard]] const std::string& terms_signature();

/// A hash of the words in a text of many scripts, and of their stems. It tells whether libraries
/// of other versions do their part alike.
[[nodiscard]] std::uint64_t probe_terms(const std::string& stemmer);

}  // namespace sang
