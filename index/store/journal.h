#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "index/store/catalog.h"

namespace sang {

/// One change of labels, as what it takes to undo it.
struct JournalRecord {
  std::string change;  ///< In words.
  Renames renames;     ///< As they were.
  /// What each document that it changed had been given, by `Entry::journal_key`.
  std::map<std::uint64_t, std::optional<GivenLabels>> given;
};

[[nodiscard]] std::string encode(const JournalRecord& record);
[[nodiscard]] JournalRecord decode_journal_record(std::string_view bytes);

}  // namespace sang
