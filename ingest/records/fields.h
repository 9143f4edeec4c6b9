#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ingest/containers/member.h"
#include "ingest/records/column.h"

namespace sang::records {

/// A field's place among the columns, if the file has that field.
using Field = std::optional<std::size_t>;

struct Fields {
  Field text;  ///< Always set.
  Field label;
  Field id;
  Field title;
  Field url;
  /// The other columns of free text, with their names.
  std::vector<std::pair<std::size_t, std::string>> others;
};

/// Decides which column of `file` is which, and tells the user, adding `remark`. Throws a usage
/// `Error` if the user must say, or has named no field, and a plain one if there is no text.
[[nodiscard]] Fields choose_fields(std::string_view file, std::span<const Column> columns,
                                   const ContainerContext& context, std::string_view remark = {});

/// Empties `member`, keeping its memory, for the record that begins at `line`.
void start_record(Member& member, std::size_t line, bool has_labels);

}  // namespace sang::records
