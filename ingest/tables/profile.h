#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ingest/records/column.h"
#include "ingest/tables/row_plan.h"

namespace sang::records {

/// What a column of a table holds in its first rows.
class Profile {
 public:
  void add(std::string_view cell);

  [[nodiscard]] const Column& values() const { return values_; }
  /// A stray word among many numbers costs its own row, not the column.
  [[nodiscard]] bool holds_numbers() const;
  /// `usual_decimal` decides what 1,234 means, where no other value does.
  [[nodiscard]] FileColumn as_column(std::string name, bool is_first, char usual_decimal) const;

 private:
  Column values_;
  std::size_t filled_ = 0;
  std::size_t words_ = 0;    // Cells that are neither numbers nor stand for a missing one.
  std::size_t phrases_ = 0;  // Cells of several words.
  std::size_t with_point_ = 0;
  std::size_t with_comma_ = 0;
};

}  // namespace sang::records
