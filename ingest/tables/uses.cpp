#include "ingest/tables/uses.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "ingest/records/messages.h"
#include "ingest/records/names.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang::records {
namespace {

using Use = FileColumn::Use;

bool is_data(const FileColumn& column) {
  return column.use == Use::number || column.use == Use::category || column.use == Use::text;
}

// What people add at the right of a table, after its class.
bool is_remark(const FileColumn& column) {
  static constexpr std::array<std::string_view, 7> kNames{
      "note", "notes", "remark", "remarks", "comment", "comments", "ghi chu"};
  return std::ranges::count(kNames, plain_name(column.name)) > 0;
}

class Settler {
 public:
  Settler(std::string_view file, std::vector<FileColumn> columns)
      : file_(file), columns_(std::move(columns)) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      std::string& name = columns_[i].name;
      has_names_ = has_names_ || !name.empty();
      name = name.empty() ? "column " + std::to_string(i + 1) : composed(name);
      while (!places_.try_emplace(name, i).second) name += " (" + std::to_string(i + 1) + ")";
    }
  }

  // The columns that a model needs are read as it read them, and the others are left out.
  void follow(const std::vector<Heading>& headings, const ContainerContext& context) {
    std::vector<FileColumn> found = columns_;
    for (FileColumn& column : found) {
      const bool is_kept = column.use == Use::id || column.use == Use::names ||
                           (headings.empty() && column.use == Use::text);
      if (!is_kept) column.use = Use::ignored;
    }
    std::vector<std::string> lacking;
    for (const Heading& heading : headings) {
      const FileColumn* column = named(heading.name);
      if (column == nullptr && heading.kind != CellKind::label)
        lacking.push_back(in_quotes(heading.name));
      if (column == nullptr) continue;
      FileColumn& own = found[column - columns_.data()];
      own.name = heading.name;
      if (heading.kind != CellKind::label) {
        own.use = static_cast<Use>(heading.kind);
      } else if (context.fields.label_field.empty()) {
        own.use = context.wants_labels ? Use::label : Use::ignored;
      }
    }
    if (!lacking.empty()) {
      throw Error::usage(file_ + " has no column " + listed(lacking) +
                         ", which the indexed table has. Add it, with ? for what is not known.");
    }
    columns_ = std::move(found);
  }

  void overrule(const RecordOptions& options, bool wants_labels) {
    for (const std::string& name : options.ignore) {
      if (FileColumn* column = named(name)) {
        column->use = Use::ignored;
        continue;
      }
      for (const auto part : absl::StrSplit(name, ',', absl::SkipEmpty()))
        given(std::string(part), "--ignore").use = Use::ignored;
    }
    if (!options.text_field.empty()) given(options.text_field, "--text-field").use = Use::text;
    if (!options.id_field.empty()) {
      for (FileColumn& column : columns_) {
        if (column.use == Use::id) column.use = Use::names;
      }
      given(options.id_field, "--id-field").use = Use::id;
    }
    if (wants_labels && !options.label_field.empty())
      given(options.label_field, "--label-field").use = Use::label;
  }

  // The last column but for remarks, unless another is plainly called the label or the class.
  void choose_class(bool is_for_model) {
    if (has(Use::label)) return;
    FileColumn* last = nullptr;
    FileColumn* likely = nullptr;
    FileColumn* called_class = nullptr;
    for (FileColumn& column : columns_) {
      if (is_for_model ? column.use != Use::ignored : !is_data(column)) continue;
      if (is_remark(column)) continue;
      last = &column;
      if (!column.could_be_class) continue;
      const std::string plain = plain_name(column.name);
      if (plain == "label" || plain == "target") {
        column.use = Use::label;
        return;
      }
      if (plain == "class") called_class = &column;
      if (meaning_of(column.name).role == Role::label) likely = &column;
    }
    if (last != nullptr && last->could_be_class) likely = last;
    if (called_class != nullptr) likely = called_class;
    if (likely != nullptr) likely->use = Use::label;
  }

  std::vector<FileColumn> finish(const ContainerContext& context) && {
    const auto names = std::ranges::find(columns_, Use::names, &FileColumn::use);
    if (names != columns_.end() && std::ranges::none_of(columns_, is_data)) {
      names->use = Use::text;
    } else if (names != columns_.end() && !has(Use::id)) {
      names->use = Use::id;
    }
    if (std::ranges::none_of(columns_, is_data)) {
      throw Error(context.headings != nullptr
                      ? "it has no text, and the indexed documents are texts"
                      : "it has no column to learn from");
    }
    if (context.note && context.headings == nullptr) context.note(summary(context.wants_labels));
    return std::move(columns_);
  }

 private:
  [[nodiscard]] bool has(Use use) const {
    return std::ranges::count(columns_, use, &FileColumn::use) > 0;
  }

  FileColumn* named(const std::string& name) {
    if (const auto found = places_.find(name); found != places_.end())
      return &columns_[found->second];
    const std::string wanted = folded(to_valid_utf8(name));
    const auto found = std::ranges::find(columns_, wanted, [](auto& c) { return folded(c.name); });
    return found == columns_.end() ? nullptr : &*found;
  }

  FileColumn& given(const std::string& name, const std::string& option) {
    if (FileColumn* column = named(name)) return *column;
    std::size_t number = 0;
    if (absl::SimpleAtoi(name, &number) && number >= 1 && number <= columns_.size())
      return columns_[number - 1];
    std::vector<std::string> all;
    all.reserve(columns_.size());
    for (const FileColumn& column : columns_) all.push_back(in_quotes(column.name));
    throw Error::usage(file_ + " has no column " + in_quotes(name) + ". Give " + option +
                       " one of: " + listed(all) + ".");
  }

  [[nodiscard]] std::string summary(bool wants_labels) const {
    std::vector<std::string> parts;
    for (const auto& [use, said] : {std::pair{Use::number, "numbers: "},
                                    {Use::category, "categories: "},
                                    {Use::text, "text: "},
                                    {Use::label, "the class: "},
                                    {Use::id, "left out, as it only names the rows: "},
                                    {Use::names, "left out, as no two rows share a value: "},
                                    {Use::codes, "left out, as ids: "},
                                    {Use::dates, "left out, as dates: "},
                                    {Use::ignored, "ignored: "}}) {
      std::vector<std::string> names;
      for (const FileColumn& column : columns_) {
        if (column.use == use) names.push_back(in_quotes(column.name));
      }
      if (!names.empty()) parts.push_back(said + listed(names));
    }
    if (wants_labels && !has(Use::label)) parts.emplace_back("no class (--label-field names one)");
    return file_ + (has_names_ ? " is a table; " : " is a table with no header; ") +
           absl::StrJoin(parts, "; ") + ".";
  }

  std::string file_;
  std::vector<FileColumn> columns_;
  std::map<std::string, std::size_t> places_;
  bool has_names_ = false;
};

}  // namespace

std::vector<FileColumn> settle_uses(std::string_view file, std::vector<FileColumn> columns,
                                    const ContainerContext& context) {
  Settler settler(file, std::move(columns));
  if (context.headings != nullptr) settler.follow(*context.headings, context);
  settler.overrule(context.fields, context.wants_labels);
  if (context.wants_labels) settler.choose_class(context.headings != nullptr);
  return std::move(settler).finish(context);
}

}  // namespace sang::records
