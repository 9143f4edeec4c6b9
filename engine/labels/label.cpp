#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/labels/label_editor.h"
#include "engine/labels/label_table.h"
#include "engine/sources/and_more.h"
#include "engine/sources/label_case.h"
#include "engine/sources/labelling.h"
#include "ingest/records/column.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::string describe(const std::vector<LabelChange>& changes) {
  const LabelChange& first = changes[0];
  const std::string targets = first.target + and_more(changes.size() - 1);
  const auto is_alike = [&](const LabelChange& change) { return change.labels == first.labels; };
  if (!std::ranges::all_of(changes, is_alike)) return "label " + targets;
  if (!first.labels) return "clear " + targets;
  if (first.labels->empty()) return "leave " + targets + " unlabeled";
  return fmt::format("label {} as {}", targets, fmt::join(*first.labels, ", "));
}

// A missing document takes no new label, which would be lost from the start.
DocumentFinder::Found find_in_use(DocumentFinder& documents, const std::string& target,
                                  bool ids_only) {
  DocumentFinder::Found found = documents.meant_by(target, ids_only);
  std::erase_if(found, [](const Entry* entry) { return !entry->in_use(); });
  if (found.empty())
    throw Error(target + " is missing from its source. Put it back, and index that again.");
  return found;
}

// The document that a row is about. Throws `Error` with the cause if it has none.
const Entry* document_of(const LabelRow& row, DocumentFinder& documents, bool ids_only) {
  if (!row.damage.empty()) throw Error(row.damage);
  DocumentFinder::Found found;
  try {
    found = find_in_use(documents, row.id, ids_only);
  } catch (const Error& error) {
    const std::string whole(records::without_zero_fraction(row.id));
    if (error.kind() != Error::Kind::absent || whole == row.id) throw;
    found = find_in_use(documents, whole, ids_only);
  }
  if (found.size() > 1) throw Error(row.id + " is a folder. Give it to `sang label LABEL`.");
  return found[0];
}

// The labels that are shown as `name`.
std::set<std::string> labels_called(const std::string& name, LabelEditor& editor) {
  std::set<std::string> labels;
  for (const Entry& entry : editor.documents().all()) {
    for (std::string& label : labels_in_force(entry, editor.renames()))
      labels.insert(std::move(label));
  }
  const bool joins_case = editor.label_case() == LabelCase::join ||
                          (editor.label_case() != LabelCase::keep && !labels.contains(name));
  std::erase_if(labels, [&](const std::string& label) {
    return joins_case ? folded_label(label) != folded_label(name) : label != name;
  });
  if (labels.empty())
    throw Error(fmt::format(R"(no document has the label "{}". `sang info` lists them.)", name));
  return labels;
}

// Each leads straight to its last name, so that labels can be swapped or renamed back.
Renames with_rename(Renames renames, const std::set<std::string>& from, const std::string& to) {
  for (auto& [original, name] : renames) {
    if (from.contains(name)) name = to;
  }
  for (const std::string& label : from) renames.try_emplace(label, to);
  std::erase_if(renames, [](const auto& rename) { return rename.first == rename.second; });
  return renames;
}

}  // namespace

LabelReport Database::label(const std::vector<LabelChange>& changes, const Context& context) const {
  if (changes.empty()) throw Error::usage("say which documents: ids, or indexed files or folders.");
  LabelEditor editor(folder_, context);
  LabelBatch batch{.change = describe(changes)};
  for (const auto& [target, labels] : changes) {
    std::optional<GivenLabels> given;
    if (labels) given = GivenLabels{editor.spell(*labels)};
    for (const Entry* entry : given ? find_in_use(editor.documents(), target, ids_only_)
                                    : editor.documents().meant_by(target, ids_only_))
      batch.given[entry] = given;
  }
  return editor.apply(batch);
}

LabelReport Database::label_from(const std::filesystem::path& table, const Context& context) const {
  // Before the lock, since a pipe may come from a command that reads this database.
  const std::vector<LabelRow> rows = read_label_table(table, context);
  LabelEditor editor(folder_, context);
  LabelBatch batch{.change = "labels from " + table.string()};
  std::size_t skipped = 0;
  for (const LabelRow& row : rows) {
    const auto where = [&] { return fmt::format("{}, line {}", table.string(), row.line); };
    const Entry* entry = nullptr;
    try {
      entry = document_of(row, editor.documents(), ids_only_);
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::system) throw;
      context.skip(where(), error.what());
      ++skipped;
      continue;
    }
    const GivenLabels given{editor.spell(row.labels)};
    if (batch.given.try_emplace(entry, given).first->second != given) {
      throw Error(fmt::format(
          "{}: {} has another label on an earlier line, so nothing was changed. Keep one line; "
          "several labels are written ['one', 'two'].",
          where(), row.id));
    }
  }
  if (rows.empty()) context.note("the label column of " + table.string() + " is blank.");
  if (skipped > 0 && batch.given.empty())
    throw Error("no row of " + table.string() + " could be used. Is it for another database?");
  LabelReport report = editor.apply(batch);
  report.skipped = skipped;
  return report;
}

LabelReport Database::rename_label(const std::string& from, const std::string& to,
                                   const Context& context) const {
  LabelEditor editor(folder_, context);
  const std::string old_name = clean_label(from);
  const std::set<std::string> old_labels = labels_called(old_name, editor);
  std::string name = clean_label(to);
  if (name.empty() || means_unlabeled(name))
    throw Error::usage(fmt::format(R"(a label cannot be called "{}". Choose another name.)", name));
  if (folded_label(name) != folded_label(old_name)) name = editor.spell({name})[0];

  Renames just_this;
  for (const std::string& label : old_labels) just_this[label] = name;
  LabelBatch batch{.change = fmt::format("rename {} to {}", old_name, name),
                   .renames = with_rename(editor.renames(), old_labels, name)};
  std::size_t changed = 0;
  for (const Entry& entry : editor.documents().all()) {
    const std::vector<std::string> before = labels_in_force(entry, editor.renames());
    std::vector<std::string> after = renamed(before, just_this);
    if (after == before) continue;
    ++changed;
    if (entry.given) batch.given[&entry] = GivenLabels{std::move(after), entry.given->origin};
  }
  LabelReport report = editor.apply(batch);
  report.changed = changed;
  return report;
}

LabelReport Database::undo_label(const Context& context) const {
  return LabelEditor(folder_, context).undo();
}

}  // namespace sang
