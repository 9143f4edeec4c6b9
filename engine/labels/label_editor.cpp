#include "engine/labels/label_editor.h"

#include <fmt/format.h>

#include <set>

#include "engine/sources/label_case.h"
#include "engine/sources/labelling.h"

namespace sang {

LabelEditor::LabelEditor(const std::filesystem::path& database, const Context& context)
    : context_(context),
      folder_(DatabaseFolder::existing(database)),
      writer_(folder_, context),
      renames_(writer_.store().renames()),
      label_case_(writer_.store().label_case()),
      census_(Census::of(folder_, writer_.store())),
      documents_(writer_.store(), census_) {
  for (const auto& [label, commonest] : join_by_case(census_.labels)) {
    spellings_[label] = label;
    by_folded_[folded_label(label)] = commonest;
  }
}

std::vector<std::string> LabelEditor::spell(const std::vector<std::string>& typed) {
  std::set<std::string> labels;
  for (const std::string& each : typed) {
    const std::string label = clean_label(each);
    if (label.empty()) throw Error::usage("a label is empty. To take one away, use --clear.");
    if (means_unlabeled(label)) continue;
    const auto [spelling, is_new] = spellings_.try_emplace(label, label);
    if (is_new && label_case_ != LabelCase::keep) {
      spelling->second = by_folded_.try_emplace(folded_label(label), label).first->second;
      if (spelling->second != label)
        context_.note(fmt::format(R"(took "{}" for the label "{}".)", label, spelling->second));
    }
    if (is_new && spelling->second == label) {
      if (label.contains('/') && documents_.has_documents(label))
        throw Error::usage(
            label + " is a document or a folder. The label comes first: sang label LABEL ID.");
      const auto renamed = renames_.find(label);
      new_label_notes_.push_back(fmt::format(
          R"("{}" is a new label{}.)", label,
          renamed == renames_.end() ? "" : " again; it was renamed to " + renamed->second));
    }
    labels.insert(spelling->second);
  }
  return {labels.begin(), labels.end()};
}

LabelReport LabelEditor::apply(const LabelBatch& batch) {
  Batch changes(writer_.store().analysis());
  JournalRecord record{.change = batch.change, .renames = renames_};
  for (const auto& [found, given] : batch.given) {
    if (found->given == given) continue;
    Entry entry = *found;
    // No other document has had its row, so none has this key.
    if (entry.journal_key == 0) entry.journal_key = entry.row + 1;
    record.given[entry.journal_key] = entry.given;
    give(std::move(entry), given, changes);
  }
  const Renames& renames = batch.renames ? *batch.renames : renames_;
  if (!changes.empty() || renames != renames_) {
    changes.push_journal(writer_.store().journal_size(), record);
    commit(changes, renames);
  }
  for (const std::string& note : std::exchange(new_label_notes_, {})) context_.note(note);
  return {.changed = record.given.size(),
          .unchanged = batch.given.size() - record.given.size(),
          .change = batch.change};
}

LabelReport LabelEditor::undo() {
  const std::uint64_t size = writer_.store().journal_size();
  if (size == 0) throw Error(folder_.path().string() + " has no change of labels to undo.");
  const JournalRecord record = writer_.store().journal_record(size - 1);
  Batch changes(writer_.store().analysis());
  LabelReport report{.change = record.change};
  std::size_t restored = 0;
  writer_.store().scan("", [&](Entry&& entry) {
    if (!entry.has_content()) return;
    if (const auto found = record.given.find(entry.journal_key); found != record.given.end()) {
      give(std::move(entry), found->second, changes);
      ++restored;
      ++report.changed;
    } else if (record.renames != renames_ &&
               labels_in_force(entry, renames_) != labels_in_force(entry, record.renames)) {
      ++report.changed;
    }
  });
  changes.pop_journal(size);
  commit(changes, record.renames);
  if (restored < record.given.size()) {
    context_.note(fmt::format("left out {} that `remove` has taken out since.",
                              record.given.size() - restored));
  }
  return report;
}

void LabelEditor::give(Entry entry, const std::optional<GivenLabels>& given, Batch& batch) {
  census_.subtract(entry, renames_);
  entry.given = given;
  census_.add(entry, renames_);
  batch.put(entry);
}

void LabelEditor::commit(Batch& batch, const Renames& renames) {
  context_.throw_if_cancelled();
  if (renames != renames_) batch.put(renames);
  writer_.outdate_snapshots();
  writer_.finish(batch);
  // Other renames change the labels of documents that it has not seen.
  if (renames == renames_) census_.keep(folder_, writer_.store());
}

}  // namespace sang
