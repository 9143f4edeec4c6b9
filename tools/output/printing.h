#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "tools/output/table.h"

// What several commands print.
namespace sang::tools {

inline constexpr Table::Kind kNumber = Table::Kind::number;

[[nodiscard]] inline std::string percent(double share) { return fixed(100 * share, 1) + "%"; }

void print_labels(Console& console, const std::map<std::string, std::size_t>& labels,
                  std::size_t unlabeled);

/// `count` under `key` in JSON, or else `sentence` as a note.
void report_count(Console& console, const std::string& key, std::size_t count,
                  const std::string& sentence);

}  // namespace sang::tools
