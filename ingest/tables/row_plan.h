#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/containers/member.h"

namespace sang::records {

/// A column of a file, as its declaration or its first values show it.
struct FileColumn {
  /// The first four are in the order of `CellKind`.
  enum class Use { number, category, text, label, id, names, codes, dates, ignored };

  std::string name;
  Use use = Use::number;
  char decimal = '.';
  bool could_be_class = false;  ///< A category, or a few whole numbers.
  bool is_declared = false;     ///< By the file, so that only `?` is missing.
};

/// One cell of a file. It has no text if it is known to be missing.
struct Value {
  std::size_t column;
  std::string_view text;
};

/// What to do with each column of a table.
class RowPlan {
 public:
  /// Settles the class, and what the user or a model overrules, and tells the user. Throws a usage
  /// `Error` if one of them names a column that `file` does not have.
  RowPlan(std::string_view file, std::vector<FileColumn> columns, const ContainerContext& context);

  [[nodiscard]] std::size_t width() const { return columns_.size(); }
  /// Up to the last column of data. A row may stop short of its class.
  [[nodiscard]] std::size_t least_width() const { return least_width_; }

  /// Fills in a member that has just been started, or gives it its damage.
  void fill(std::span<const Value> values, Absent absent, Member& member) const;

 private:
  std::vector<FileColumn> columns_;
  std::size_t least_width_ = 0;
  bool has_cells_ = false;
};

}  // namespace sang::records
