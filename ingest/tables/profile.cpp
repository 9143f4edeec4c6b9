#include "ingest/tables/profile.h"

#include <algorithm>
#include <utility>

#include "ingest/records/names.h"
#include "ingest/tables/numbers.h"

namespace sang::records {
namespace {

// More whole numbers than this are a measure, not the codes of classes.
constexpr std::size_t kMostClassCodes = 30;
// With fewer rows, it is chance if no value comes twice, or if one column counts 1, 2, 3.
constexpr std::size_t kRowsToShowNames = 5;
constexpr std::size_t kRowsToShowCounting = 20;
// Names have two words, or in Vietnamese three. What has more is read as text.
constexpr std::size_t kMostSpacesInName = 2;

// "customer_id" and "mã khách hàng". A "category_id" is a label.
bool is_called_an_id(std::string_view name) {
  const std::string plain = plain_name(name);
  const Role role = meaning_of(name).role;
  return role == Role::id ||
         (role != Role::label &&
          (plain.ends_with(" id") || plain.starts_with("id ") || plain.starts_with("ma ")));
}

}  // namespace

void Profile::add(std::string_view cell) {
  if (is_blank(cell)) return;
  values_.add(cell);
  ++filled_;
  const bool with_point = parse_number(cell, '.').has_value();
  const bool with_comma = parse_number(cell, ',').has_value();
  with_point_ += with_point ? 1 : 0;
  with_comma_ += with_comma ? 1 : 0;
  words_ += with_point || with_comma || is_blank_number(cell) ? 0 : 1;
  phrases_ += std::cmp_greater(std::ranges::count(cell, ' '), kMostSpacesInName) ? 1 : 0;
}

bool Profile::holds_numbers() const {
  constexpr std::size_t kNumbersPerStray = 20;
  constexpr std::size_t kNumbersForOneStray = 4;
  const std::size_t numbers = std::max(with_point_, with_comma_);
  // So many different numbers are no categories, whatever words stand among them.
  constexpr std::size_t kManyValues = 20;
  const bool is_measure =
      words_ * kNumbersForOneStray <= numbers && values_.distinct() > words_ + kManyValues;
  // Words such as "none" are missing numbers only where there are numbers.
  if (numbers == 0 && values_.distinct() > 1) return false;
  return is_measure || words_ * kNumbersPerStray <= numbers ||
         (words_ == 1 && numbers >= kNumbersForOneStray && !values_.repeats());
}

FileColumn Profile::as_column(std::string name, bool is_first, char usual_decimal) const {
  using Use = FileColumn::Use;
  const Meaning meaning = meaning_of(name);
  FileColumn column{std::move(name), Use::category, usual_decimal};
  if (with_point_ != with_comma_) column.decimal = with_point_ > with_comma_ ? '.' : ',';
  const bool all_differ = values_.distinct() == filled_ && filled_ > 0;
  const bool is_numbering =
      is_first && values_.counts_rows() &&
      (column.name.empty() || meaning.role == Role::other || filled_ >= kRowsToShowCounting);

  const bool holds_ids =
      is_called_an_id(column.name) && !values_.holds_measures() && !values_.holds_prose();
  const bool is_serial = holds_ids && all_differ && filled_ >= kRowsToShowNames;
  if ((meaning.role == Role::id && all_differ) || is_numbering || is_serial) {
    column.use = meaning.role == Role::id ? Use::id : Use::names;
  } else if (holds_ids && holds_numbers() &&
             (values_.is_unique() || values_.distinct() > kMostClassCodes)) {
    column.use = Use::codes;  // Such as of a customer who has several rows.
  } else if (holds_numbers()) {
    column.use = Use::number;
    column.could_be_class =
        !values_.holds_measures() && values_.repeats() && values_.distinct() <= kMostClassCodes;
  } else if (values_.holds_prose() || (meaning.role == Role::text && meaning.is_sure) ||
             (!values_.repeats() && (meaning.role == Role::text || meaning.role == Role::title ||
                                     2 * phrases_ > filled_))) {
    column.use = Use::text;
  } else if (values_.holds_numbers() && !values_.repeats()) {
    column.use = Use::dates;
  } else if (values_.is_unique() || (all_differ && filled_ >= kRowsToShowNames)) {
    column.use = Use::names;
  } else {
    column.could_be_class = true;
  }
  return column;
}

}  // namespace sang::records
