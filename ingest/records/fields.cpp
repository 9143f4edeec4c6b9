#include "ingest/records/fields.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "ingest/records/messages.h"
#include "ingest/records/names.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang::records {
namespace {

using Places = std::vector<std::size_t>;

// A field is clearly the text if it is this many times as long as the next.
constexpr std::size_t kClearLead = 2;
bool could_be_text(const Column& column) { return !column.holds_numbers() && !column.holds_urls(); }

bool could_be_label(const Column& column) {
  return !column.holds_prose() && !column.is_unique() && !column.holds_urls();
}

Field first_of(const Places& places) { return places.empty() ? Field() : places.front(); }

class Chooser {
 public:
  Chooser(std::string_view file, std::span<const Column> columns) : file_(file), columns_(columns) {
    for (const Column& column : columns) meanings_.push_back(meaning_of(column.name));
  }

  // The surest choices come first, since each takes a column out of the running.
  Fields choose(const RecordOptions& options, bool wants_labels) {
    fields_.text = given(options.text_field, "--text-field");
    fields_.id = given(options.id_field, "--id-field");
    if (wants_labels) fields_.label = given(options.label_field, "--label-field");

    if (!fields_.text) fields_.text = only(texts(), "text");
    if (!fields_.text) {
      throw Error(
          "none of its fields holds text. For a table, give --as table. Or name the text with "
          "--text-field: " +
          all() + ".");
    }
    if (!fields_.id) fields_.id = only(named(Role::id, std::not_fn(&Column::repeats)), "id");
    fields_.title = first_of(named(Role::title, could_be_text));
    fields_.url = first_of(named(Role::url, std::not_fn(&Column::holds_numbers)));
    if (!fields_.url) fields_.url = first_of(unknown(&Column::holds_urls));
    if (!fields_.label && wants_labels) fields_.label = only(labels(), "label");
    if (const Places codes = unknown(&Column::holds_codes); !fields_.id && codes.size() == 1) {
      fields_.id = codes.front();
    }
    return fields_;
  }

  [[nodiscard]] std::string summary(bool wants_labels) const {
    std::string said = file_ + ": the text is " + shown(*fields_.text);
    for (const auto& [role, field] : {std::pair{"label", fields_.label},
                                      {"id", fields_.id},
                                      {"title", fields_.title},
                                      {"url", fields_.url}}) {
      if (field) said += std::string(", the ") + role + " " + shown(*field);
    }
    return wants_labels && !fields_.label ? said + ", and no field is a label" : said;
  }

 private:
  using Test = std::function<bool(const Column&)>;

  [[nodiscard]] Field given(const std::string& wanted, const std::string& option) const {
    if (wanted.empty()) return {};
    const auto exact = std::ranges::find(columns_, wanted, &Column::name);
    if (exact != columns_.end()) return exact - columns_.begin();
    const std::string plain = plain_name(to_valid_utf8(wanted));
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (!plain.empty() && plain_name(columns_[i].name) == plain) return i;
    }
    std::size_t number = 0;
    if (absl::SimpleAtoi(wanted, &number) && number >= 1 && number <= columns_.size()) {
      return number - 1;
    }
    throw Error::usage(file_ + " has no field \"" + wanted + "\". Give " + option +
                       " one of: " + all() + ".");
  }

  [[nodiscard]] Places unused(Role role, const Test& fits) const {
    Places places;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const bool is_used = i == fields_.text || i == fields_.label || i == fields_.id ||
                           i == fields_.title || i == fields_.url;
      if (!is_used && meanings_[i].role == role && fits(columns_[i])) places.push_back(i);
    }
    return places;
  }

  [[nodiscard]] Places unknown(const Test& fits) const {
    return unused(Role::unknown,
                  [&](const Column& column) { return !column.empty() && fits(column); });
  }

  // The columns with the best names for `role`. One with values goes before one without.
  [[nodiscard]] Places named(Role role, const Test& fits) const {
    Places places = unused(role, fits);
    prefer(places, [&](std::size_t i) { return !columns_[i].empty(); });
    prefer(places, [&](std::size_t i) { return meanings_[i].is_sure; });
    return places;
  }

  static void prefer(Places& places, const std::function<bool(std::size_t)>& is_better) {
    if (std::ranges::any_of(places, is_better)) std::erase_if(places, std::not_fn(is_better));
  }

  [[nodiscard]] Places texts() const {
    Places places = named(Role::text, could_be_text);
    if (!places.empty() && meanings_[places.front()].is_sure) return places;
    const bool has_name = !places.empty();
    for (const std::size_t i : unknown(could_be_text)) {
      if (!has_name || columns_[i].holds_prose()) places.push_back(i);
    }
    prefer(places, [&](std::size_t i) { return !columns_[i].repeats(); });
    prefer(places, [&](std::size_t i) { return !columns_[i].holds_codes(); });

    const auto bytes = [&](std::size_t i) { return columns_[i].bytes(); };
    std::size_t most = 0;
    for (const std::size_t i : places) most = std::max(most, bytes(i));
    std::erase_if(places, [&](std::size_t i) { return bytes(i) * kClearLead < most; });
    if (has_name) return places;

    // A file of headlines has no other text, and "subject" or "topic" may head the only prose.
    Places titles = named(Role::title, could_be_text);
    if (!titles.empty() && bytes(titles.front()) > most) return titles;
    for (const Role role : {Role::label, Role::other}) {
      Places prose = named(role, &Column::holds_prose);
      if (!prose.empty() && bytes(prose.front()) > most * kClearLead) return prose;
    }
    return places;
  }

  [[nodiscard]] Places labels() const {
    if (Places places = named(Role::label, could_be_label); !places.empty()) return places;
    // Beside nothing but the text, a few rows need not repeat a label to show that it is one.
    const bool is_pair = std::ranges::count_if(columns_, std::not_fn(&Column::empty)) == 2;
    return unknown([&](const Column& column) {
      return could_be_label(column) && !column.holds_measures() && !column.counts_rows() &&
             (column.repeats() || (!column.holds_codes() && (is_pair || column.name.empty())));
    });
  }

  [[nodiscard]] Field only(const Places& places, const std::string& role) const {
    if (places.size() <= 1) return first_of(places);
    throw Error::usage(file_ + ": the " + role + " could be " + shown(places, " or ") +
                       ". Say which with --" + role + "-field.");
  }

  [[nodiscard]] std::string shown(std::size_t place) const {
    const std::string& name = columns_[place].name;
    if (name.empty()) return "column " + std::to_string(place + 1);
    return in_quotes(name);
  }

  [[nodiscard]] std::string shown(const Places& places, std::string_view last_joint) const {
    std::vector<std::string> names;
    for (const std::size_t place : places) names.push_back(shown(place));
    return listed(names, last_joint);
  }

  [[nodiscard]] std::string all() const {
    Places places(columns_.size());
    std::ranges::iota(places, 0);
    return shown(places, ", ");
  }

  std::string file_;
  std::span<const Column> columns_;
  std::vector<Meaning> meanings_;
  Fields fields_;
};

}  // namespace

Fields choose_fields(std::string_view file, std::span<const Column> columns,
                     const ContainerContext& context, std::string_view remark) {
  Chooser chooser(file, columns);
  Fields fields = chooser.choose(context.fields, context.wants_labels);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const bool is_taken =
        std::ranges::count(
            std::array{fields.text, fields.label, fields.id, fields.title, fields.url}, i) > 0;
    if (!is_taken && columns[i].holds_phrases())
      fields.others.emplace_back(i,
                                 columns[i].name.empty() ? std::to_string(i + 1) : columns[i].name);
  }
  if (context.note) context.note(chooser.summary(context.wants_labels).append(remark) + ".");
  return fields;
}

void start_record(Member& member, std::size_t line, bool has_labels) {
  for (std::string* part :
       {&member.path, &member.bytes, &member.id, &member.title, &member.url, &member.damage}) {
    part->clear();
  }
  member.other_fields.clear();
  member.cells.clear();
  member.declares_labels = member.may_be_cut_short = false;
  member.is_record = true;
  member.line = line;
  if (!has_labels) {
    member.labels.reset();
  } else if (member.labels) {
    member.labels->clear();
  } else {
    member.labels.emplace();
  }
}

}  // namespace sang::records
