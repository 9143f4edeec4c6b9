#include "engine/labels/label_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/sources/ids.h"
#include "engine/sources/labelling.h"
#include "ingest/unicode.h"

namespace sang {

LabelEditor::LabelEditor(const std::filesystem::path& database, const Context& context,
                         bool ids_only)
    : context_(context),
      ids_only_(ids_only),
      folder_(DatabaseFolder::existing(database)),
      writer_(folder_, context),
      sources_(writer_.store().sources()),
      renames_(writer_.store().renames()),
      label_case_(writer_.store().label_case()) {
  entries_.reserve(writer_.store().next_row());
  writer_.store().scan("", [&](Entry&& entry) {
    if (entry.has_content()) entries_.push_back(std::move(entry));
  });
  for (const Entry& entry : entries_) {
    if (!entry.in_use()) continue;
    for (const std::string& label : labels_in_force(entry, renames_)) {
      if (spellings_.try_emplace(label, label).second) by_folded_.try_emplace(folded(label), label);
    }
  }
}

std::vector<std::size_t> LabelEditor::within(const std::string& id) const {
  const auto place_of = [&](const std::string& key) -> std::size_t {
    return std::ranges::lower_bound(entries_, key, {}, &Entry::id) - entries_.begin();
  };
  std::vector<std::size_t> places;
  if (const std::size_t own = place_of(id); own < entries_.size() && entries_[own].id == id)
    places.push_back(own);
  const std::string prefix = id + "/";
  for (std::size_t place = place_of(prefix);
       place < entries_.size() && entries_[place].id.starts_with(prefix); ++place) {
    places.push_back(place);
  }
  return places;
}

std::vector<std::size_t> LabelEditor::find(const std::string& target) const {
  const auto has_documents = [&](const std::string& id) { return !within(id).empty(); };
  const auto records_called = [&](const std::string& record_id) {
    if (by_record_id_.empty()) {
      for (std::size_t place = 0; place < entries_.size(); ++place)
        by_record_id_.emplace_back(hash_bytes(entries_[place].record_id), place);
      std::ranges::sort(by_record_id_);
    }
    std::vector<std::string> ids;
    std::vector<std::string> missing;
    for (const auto& [hash, place] :
         std::ranges::equal_range(by_record_id_, hash_bytes(record_id), {},
                                  [](const auto& each) { return each.first; })) {
      const Entry& entry = entries_[place];
      if (entry.record_id == record_id) (entry.in_use() ? ids : missing).push_back(entry.id);
    }
    return ids.empty() ? missing : ids;
  };
  std::vector<std::size_t> places;
  for (const std::string& id :
       ids_meant_by(target, ids_only_ ? nullptr : &sources_, has_documents, records_called)) {
    const std::vector<std::size_t> found = within(id);
    // A record's id may begin with another's and a slash, and it is no folder for that.
    if (entries_[found[0]].id == id) {
      places.push_back(found[0]);
    } else {
      places.insert(places.end(), found.begin(), found.end());
    }
  }
  return places;
}

std::vector<std::string> LabelEditor::spell(const std::vector<std::string>& typed) {
  std::set<std::string> labels;
  for (const std::string& each : typed) {
    const std::string label = clean_label(each);
    if (label.empty()) throw Error::usage("a label is empty. To take one away, use --clear.");
    if (means_unlabeled(label)) continue;
    const auto [spelling, is_new] = spellings_.try_emplace(label, label);
    if (is_new && label_case_ != LabelCase::keep) {
      spelling->second = by_folded_.try_emplace(folded(label), label).first->second;
      if (spelling->second != label)
        context_.note(fmt::format(R"(took "{}" for the label "{}".)", label, spelling->second));
    }
    if (is_new && spelling->second == label) {
      if (!within(label).empty() && label.find('/') != std::string::npos)
        throw Error::usage(
            label + " is a document or a folder. The label comes first: sang label LABEL ID.");
      const auto renamed = renames_.find(label);
      context_.note(fmt::format(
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
  for (const auto& [place, given] : batch.given) {
    Entry entry = entries_[place];
    if (entry.given == given) continue;
    // No other document has had its row, so none has this key.
    if (entry.journal_key == 0) entry.journal_key = entry.row + 1;
    record.given[entry.journal_key] = std::exchange(entry.given, given);
    changes.put(entry);
  }
  if (batch.renames && *batch.renames != renames_) changes.put(*batch.renames);
  if (!changes.empty()) {
    changes.push_journal(writer_.store().journal_size(), record);
    commit(changes);
  }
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
  for (Entry& entry : entries_) {
    const std::vector<std::string> before = labels_in_force(entry, renames_);
    const auto found = record.given.find(entry.journal_key);
    const bool is_restored = found != record.given.end();
    if (is_restored) {
      entry.given = found->second;
      changes.put(entry);
      ++restored;
    }
    if (is_restored || before != labels_in_force(entry, record.renames)) ++report.changed;
  }
  if (record.renames != renames_) changes.put(record.renames);
  changes.pop_journal(size);
  commit(changes);
  if (restored < record.given.size()) {
    context_.note(fmt::format("left out {} that `remove` has taken out since.",
                              record.given.size() - restored));
  }
  return report;
}

void LabelEditor::commit(Batch& batch) {
  context_.throw_if_cancelled();
  writer_.outdate_snapshots();
  writer_.finish(batch);
}

}  // namespace sang
