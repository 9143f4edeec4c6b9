#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "sang/context.h"

namespace sang {

struct LabelRow {
  std::size_t line = 0;
  std::string id;
  std::vector<std::string> labels;
  std::string damage;  ///< If not empty, why the row cannot be used.
};

/// The rows of a CSV or TSV file, or of "-", in which the `label` column is filled in.
[[nodiscard]] std::vector<LabelRow> read_label_table(const std::filesystem::path& file,
                                                     const Context& context);

}  // namespace sang
