#pragma once

#include <filesystem>

// RocksDB takes a manifest that is cut short for one whose last commit never ended, and drops that
// commit without a word. So how long it was is noted beside it.
namespace sang {

/// Call it after a commit. The note is only a floor, so losing it or failing to write it is
/// harmless.
void note_manifest_size(const std::filesystem::path& store);

[[nodiscard]] bool is_manifest_cut_short(const std::filesystem::path& store);

}  // namespace sang
