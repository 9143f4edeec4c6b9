#include "ingest/records/json_schema.h"

namespace sang::records {
namespace {

constexpr std::size_t kMaxPathKeys = 3;
// Longer keys are data, not names.
constexpr std::size_t kMaxKeyBytes = 256;

}  // namespace

void Schema::add(simdjson::dom::object record) {
  for (const auto [key, value] : record) {
    if (key.size() > kMaxKeyBytes) continue;
    path_.emplace_back(key);
    if (!value.is_object()) {
      add_value(value);
    } else if (path_.size() < kMaxPathKeys) {
      add(value.get_object().value_unsafe());
    }
    path_.pop_back();
  }
}

void Schema::add_value(simdjson::dom::element value) {
  if (!places_.contains(path_)) {
    if (columns.size() == kMaxFields) return;
    places_[path_] = columns.size();
    paths.push_back(path_);
    std::string& name = columns.emplace_back().name;
    for (const std::string& key : path_) name += name.empty() ? key : "." + key;
  }
  // A list of labels is judged by its items, of which a few are enough.
  constexpr int kMaxItems = 8;
  Column& column = columns[places_[path_]];
  int items = 0;
  for_each_text(value, [&](std::string_view text) {
    if (items++ < kMaxItems) column.add(text);
  });
}

}  // namespace sang::records
