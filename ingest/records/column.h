#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sang::records {

/// The first records of a file, by which its fields are judged, end at either of these.
inline constexpr std::size_t kSampleRecords = 1000;
inline constexpr std::size_t kSampleBytes = std::size_t{4} << 20;
/// JSON fields past this many are not looked at. It keeps the sample of a ragged file small.
inline constexpr std::size_t kMaxFields = 1024;

/// Whether `value` is a number, a date or a time: digits and the signs that go with them.
[[nodiscard]] bool is_numeric(std::string_view value);

/// Whether `value` is what databases, pandas and Excel write for nothing. "None" and "NA" may be
/// real.
[[nodiscard]] bool is_null(std::string_view value);

/// pandas writes whole numbers as 1.0 once a column has a gap.
[[nodiscard]] std::string_view without_zero_fraction(std::string_view value);

/// What a field holds in the first records.
class Column {
 public:
  /// Empty if the file has no header.
  std::string name;

  /// Blank values are not counted.
  void add(std::string_view value);

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t distinct() const { return hashes_.size(); }
  [[nodiscard]] bool has(std::string_view value) const;

  [[nodiscard]] bool holds_numbers() const { return mostly(numbers_); }
  /// Numbers other than whole ones: dates, times, prices.
  [[nodiscard]] bool holds_measures() const { return measures_ * 2 > count_; }
  [[nodiscard]] bool holds_urls() const { return mostly(urls_); }
  /// Single words that have both letters and digits, and are all different.
  [[nodiscard]] bool holds_codes() const;
  /// Sentences, rather than names.
  [[nodiscard]] bool holds_prose() const;
  /// More than one word as a rule, and not dates.
  [[nodiscard]] bool holds_phrases() const { return 2 * words_ > 3 * count_ && !holds_numbers(); }
  /// A few values, over and over.
  [[nodiscard]] bool repeats() const { return !empty() && hashes_.size() * 2 <= count_; }
  /// Enough values to tell, and hardly any twice.
  [[nodiscard]] bool is_unique() const;
  /// 1, 2, 3 and so on, or the same from 0.
  [[nodiscard]] bool counts_rows() const;

 private:
  [[nodiscard]] bool mostly(std::size_t part) const { return part * 10 > count_ * 8; }

  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
  std::size_t words_ = 0;
  std::size_t numbers_ = 0;
  std::size_t measures_ = 0;
  std::size_t urls_ = 0;
  std::size_t codes_ = 0;
  std::size_t counted_from_[2] = {};
  std::vector<std::size_t> hashes_;  // Of the distinct values, sorted.
};

/// Adds the label that `value` spells, if any: `1.0` is `1`, and `NULL` is none.
void add_label(std::string_view value, std::vector<std::string>& labels);
/// Likewise for a cell of a table, which may hold a list.
void add_labels(std::string_view cell, std::vector<std::string>& labels);

}  // namespace sang::records
