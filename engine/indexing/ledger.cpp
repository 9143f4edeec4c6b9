#include "engine/indexing/ledger.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/disk/paths.h"
#include "engine/sources/labelling.h"

namespace sang {

using State = Entry::State;

Ledger::Ledger(const Scopes& scopes, const IndexOptions& options, const Analysis& analysis,
               StoreWriter& writer)
    : scopes_(scopes),
      options_(options),
      writer_(writer),
      batch_(analysis),
      next_row_(writer.store().next_row()),
      label_case_(options.label_case ? options.label_case : writer.store().label_case()),
      renames_(writer.store().renames()) {
  save_settings();
}

void Ledger::save_settings() {
  std::map<std::string, Source> stored;
  for (Source& source : writer_.store().sources()) stored[source.name] = std::move(source);
  for (const auto& [name, source] : scopes_.sources) {
    if (stored[name] != source) batch_.put(source);
  }
  if (label_case_ != writer_.store().label_case()) batch_.put(*label_case_);
  if (!batch_.empty()) writer_.outdate_snapshots();
}

const Source& Ledger::source_of(const Entry& entry) const {
  return scopes_.sources.at(entry.id.substr(0, entry.id.find('/')));
}

Entry Ledger::relabeled(Entry entry) const {
  const Source& source = source_of(entry);
  if (entry.is_member() || source.root.empty()) return entry;
  const auto [labelling, rest] = labelling_at(source, path_under(entry.id, source.name));
  entry.labels = labels_of(labelling, rest);
  return entry;
}

bool Ledger::stays_removed(const Entry* entry) const {
  if (entry == nullptr || entry->state != State::removed || options_.restore) return false;
  // To send a document again is no refresh, but a wish to have it back.
  return entry->id.empty() || entry->is_member() || !source_of(*entry).root.empty();
}

bool Ledger::needs_no_content(const Entry* before, std::uint64_t content) const {
  return stays_removed(before) ||
         (before != nullptr && before->has_content() && before->content == content);
}

void Ledger::expect(Survey& survey) {
  strays_ = std::move(survey.strays);
  for (const std::string& id : survey.gone_containers) erase_container(id);
  for (const std::string& label : survey.labels_elsewhere) {
    if (!label_case_) case_watch_.see(label);
  }
}

void Ledger::add_stray(Entry entry) {
  const std::uint64_t content = entry.content;
  strays_.emplace(content, Stray{std::move(entry), true});
}

std::optional<Entry> Ledger::take_stray(std::uint64_t content) {
  const auto found = strays_.find(content);
  if (found == strays_.end()) return std::nullopt;
  Entry entry = std::move(strays_.extract(found).mapped().entry);
  batch_.erase_entry(entry.id);
  sources_left_.insert(source_of(entry).name);
  return entry;
}

void Ledger::keep(const Entry& entry) { settle(&entry, relabeled(entry)); }

void Ledger::store(Entry entry, const Entry* before, const Read& read) {
  const std::optional<Entry> stray = before != nullptr ? std::nullopt : take_stray(read.content);
  if (stray) before = &*stray;
  if (before != nullptr) {
    entry.given = before->given;
    entry.journal_key = before->journal_key;
  }
  if (needs_no_content(before, read.content)) {
    entry.row = before->row;
    entry.title = before->title;
  } else {
    if (before != nullptr && before->has_content()) batch_.erase_content(before->row);
    batch_.put_content(entry.row = next_row_++, read.document, read.vector);
    entry.title = read.title;
  }
  entry.state = stays_removed(before) ? State::removed : State::live;
  entry.content = read.content;
  entry.size = read.size;
  settle(before, entry);
  writer_.commit_if_full(batch_);
}

void Ledger::mark_gone(const Entry& before) {
  if (!before.has_content()) return;
  Entry entry = before;
  entry.state = source_of(entry).keep_missing ? State::kept : State::missing;
  settle(&before, relabeled(std::move(entry)));
}

void Ledger::put_container(const Entry& entry, const Entry* before) {
  if (before != nullptr && before->has_content()) {
    note_if_label_lost(*before, /*is_stored=*/false);
    batch_.erase_content(before->row);
    writer_.outdate_snapshots();
  }
  batch_.put(entry);
}

void Ledger::rekey(const std::string& container, const std::vector<NewKey>& keys) {
  if (keys.empty()) return;
  std::map<std::string, Entry, std::less<>> staying;
  writer_.store().scan(container, [&](Entry&& entry) {
    if (entry.file_length == container.size())
      staying[entry.id.substr(container.size() + 1)] = entry;
  });
  std::vector<std::pair<Entry, const NewKey*>> moving;
  for (const NewKey& key : keys) {
    if (auto found = staying.extract(key.before)) moving.emplace_back(found.mapped(), &key);
  }
  const auto is_taken = [&](const auto& move) { return staying.contains(move.second->after); };
  if (moving.empty() || std::ranges::any_of(moving, is_taken)) return;
  for (const auto& [entry, key] : moving) batch_.erase_entry(entry.id);
  for (auto& [entry, key] : moving) {
    entry.id = container + "/" + key->after;
    entry.record_id = key->record_id;
    batch_.put(entry);
  }
  // With no stamp, so that a run that is cut short reads it again.
  batch_.put(Entry{.id = container, .state = State::container});
  writer_.outdate_snapshots();
  flush();
}

void Ledger::erase_container(const std::string& id) { batch_.erase_entry(id); }

void Ledger::settle(const Entry* before, const Entry& entry) {
  const bool same_answers = before != nullptr && before->id == entry.id &&
                            before->row == entry.row && before->state == entry.state &&
                            before->labels == entry.labels;
  if (entry.in_use()) count_labels(entry);
  if (entry.state == State::missing) note_if_label_lost(entry, /*is_stored=*/true);
  if (!same_answers) writer_.outdate_snapshots();
  if (!same_answers || *before != entry) batch_.put(entry);

  if (entry.state == State::removed) {
    ++removed_;
  } else if (entry.is_gone()) {
    ++report.missing;
    unused_ += entry.in_use() ? 0 : 1;
  } else if (before == nullptr || !before->has_content()) {
    ++report.added;
  } else {
    ++(same_answers ? report.unchanged : report.updated);
  }
}

void Ledger::note_if_label_lost(const Entry& entry, bool is_stored) {
  if (!entry.given || entry.given->labels.empty()) return;
  lost_labels_.push_back(fmt::format(
      R"(the label "{}" has lost its document, {}. {})", fmt::join(entry.given->labels, ", "),
      entry.id,
      is_stored ? "It is kept in case that comes back; `sang label --clear ID` forgets it."
                : "That file now holds several; label those."));
}

void Ledger::count_unchanged(const Entry& entry) {
  ++report.unchanged;
  count_labels(entry);
}

void Ledger::keep_label_case() {
  if (!label_case_) batch_.put(label_case_.emplace(LabelCase::keep));
}

void Ledger::count_labels(const Entry& entry) {
  const std::vector<std::string> labels = labels_in_force(entry, renames_);
  for (const std::string& label : labels) {
    if (report.labels[label]++ == 0 && !label_case_) case_watch_.see(label);
  }
  if (labels.empty()) ++report.unlabeled;
}

// A source whose documents have all moved to another is of no more use.
void Ledger::drop_emptied_sources() {
  for (const std::string& name : sources_left_) {
    if (std::ranges::count(scopes_.absorbed, name) == 0 &&
        !has_vanished(scopes_.sources.at(name).root))
      continue;
    std::vector<std::string> containers;
    bool has_documents = false;
    writer_.store().scan(name, [&](Entry&& entry) {
      if (entry.state == State::container) containers.push_back(entry.id);
      has_documents = has_documents || entry.state != State::container;
    });
    if (has_documents) continue;
    for (const std::string& id : containers) erase_container(id);
    batch_.erase_source(name);
  }
  if (!batch_.empty()) flush();
}

IndexReport Ledger::close(const Context& context) {
  for (const auto& [content, stray] : strays_) {
    if (stray.was_looked_for) mark_gone(stray.entry);
  }
  flush();
  drop_emptied_sources();

  if (label_case_ == LabelCase::join) {
    const auto counts = std::exchange(report.labels, {});
    for (const auto& [label, joined] : join_by_case(counts))
      report.labels[joined] += counts.at(label);
  }
  for (const std::string& note : lost_labels_) context.note(note);
  if (unused_ > 0)
    context.note("the missing documents are out of use. `sang remove --missing` deletes them.");
  if (report.missing > unused_)
    context.note(fmt::format("{} that are not in their source's folder stay in use.",
                             report.missing - unused_));
  if (removed_ > 0) {
    context.note(
        fmt::format("left out {} that `remove` took out. --restore brings them back.", removed_));
  }
  return std::move(report);
}

}  // namespace sang
