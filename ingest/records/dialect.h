#pragma once

#include <optional>
#include <string_view>

namespace sang::records {

/// The delimiter that Excel's `sep=` line declares, if `head` begins with one.
[[nodiscard]] std::optional<char> declared_delimiter(std::string_view head);

/// The delimiter that makes the best table of a file's first lines.
[[nodiscard]] char find_delimiter(std::string_view head);

/// Whether `head` is beyond doubt a table, under a header that names its text.
[[nodiscard]] bool is_table_of_texts(std::string_view head);

/// Whether tabs part most lines of `head` into the same number of cells, and do not just indent.
[[nodiscard]] bool is_tsv(std::string_view head);

/// Whether `head` is TSV with sentences in one column and a few labels, over and over, in another.
[[nodiscard]] bool is_labeled_tsv(std::string_view head);

}  // namespace sang::records
