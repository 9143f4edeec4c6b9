#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The keys of the store. docs/formats.md says what each holds.
namespace sang {

inline constexpr std::string_view kAnalysisKey = "analysis";
inline constexpr std::string_view kTermsKey = "terms";
inline constexpr std::string_view kLabelCaseKey = "label-case";
inline constexpr std::string_view kNextRowKey = "next-row";
inline constexpr std::string_view kRenamesKey = "label-renames";
inline constexpr std::string_view kJournalSizeKey = "journal-size";
inline constexpr const char* kJournalPrefix = "journal/";
inline constexpr std::string_view kSourcePrefix = "source/";

/// Highest byte first, so that keys sort as their numbers do.
[[nodiscard]] inline std::string key_of(std::uint64_t number, std::string prefix = {}) {
  for (int shift = 56; shift >= 0; shift -= 8) prefix += static_cast<char>(number >> shift);
  return prefix;
}

struct Analysis;

/// Each analysis, under each `terms_signature`, has its own keys for vectors, so old terms and new
/// can never mix.
[[nodiscard]] std::string vector_prefix(const Analysis& analysis, const std::string& signature);

}  // namespace sang
