#include "classify/tables/conditions.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <utility>

namespace sang {
namespace {

// 0.6F is 0.6, where a cast would give 0.60000002384.
std::optional<double> as_typed(float number) {
  if (std::isinf(number)) return std::nullopt;
  const std::string digits = fmt::to_string(number);
  double value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace

Condition range_of(std::string column, float above, float up_to) {
  return {Condition::Kind::range, std::move(column), {}, as_typed(above), as_typed(up_to)};
}

std::string term_at(const Dataset& data, std::size_t column) {
  const std::string spelling = data.terms ? data.terms->spelling(column) : "";
  return spelling.empty() ? fmt::format("#{}", column) : spelling;
}

std::string Condition::text() const {
  if (kind == Kind::has || kind == Kind::lacks)
    return fmt::format("{} \"{}\"", kind == Kind::has ? "has" : "lacks", column);
  if (categories.size() == 1) return column + " = " + categories[0];
  if (kind == Kind::one_of) return fmt::format("{} in {{{}}}", column, fmt::join(categories, ", "));
  if (above && up_to) return fmt::format("{} < {} <= {}", *above, column, *up_to);
  return above ? fmt::format("{} > {}", column, *above)
               : fmt::format("{} <= {}", column, up_to.value());
}

}  // namespace sang
