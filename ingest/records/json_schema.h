#pragma once

#include <simdjson.h>
#include <map>
#include <string>
#include <vector>
#include "ingest/records/column.h"

namespace sang::records {

/// The keys that lead to a field, which the user writes as "meta.label".
using Path = std::vector<std::string>;

/// Gives `take` a value as text, or each of a list of them. Null and objects have none.
template <typename Take>
void for_each_text(simdjson::dom::element value, const Take& take) {
  const auto take_one = [&](simdjson::dom::element one) {
    if (one.is_string()) {
      take(one.get_string().value_unsafe());
    } else if (one.is_number() || one.is_bool()) {
      take(simdjson::minify(one));
    }
  };
  if (!value.is_array()) return take_one(value);
  const simdjson::dom::array list = value.get_array().value_unsafe();
  for (const simdjson::dom::element one : list) take_one(one);
}

/// The fields of the first records, in the order in which they were met.
class Schema {
 public:
  std::vector<Column> columns;
  std::vector<Path> paths;  ///< One for each column.

  void add(simdjson::dom::object record);

 private:
  void add_value(simdjson::dom::element value);

  std::map<Path, std::size_t> places_;
  Path path_;  // To the value in hand.
};

}  // namespace sang::records
