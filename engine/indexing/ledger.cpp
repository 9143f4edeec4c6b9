#include "engine/indexing/ledger.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/disk/paths.h"
#include "engine/sources/labelling.h"

namespace sang {

using State = Entry::State;

void scan_members(const Store& store, const std::string& container,
                  const std::function<void(Entry&&)>& visit) {
  store.scan(container, [&](Entry&& entry) {
    if (entry.file_length == container.size()) visit(std::move(entry));
  });
}

Ledger::Ledger(const Scopes& scopes, const IndexOptions& options, const Analysis& analysis,
               StoreWriter& writer)
    : tally(options.label_case ? options.label_case : writer.store().label_case(),
            writer.store().renames()),
      scopes_(scopes),
      options_(options),
      writer_(writer),
      batch_(analysis),
      next_row_(writer.store().next_row()) {
  save_settings();
}

void Ledger::save_settings() {
  std::map<std::string, Source> stored;
  for (Source& source : writer_.store().sources()) stored[source.name] = std::move(source);
  for (const auto& [name, source] : scopes_.sources) {
    if (stored[name] != source) batch_.put(source);
  }
  if (tally.label_case != writer_.store().label_case()) batch_.put(*tally.label_case);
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
  for (const std::string& id : survey.gone_containers) batch_.erase_entry(id);
  for (const std::string& label : survey.labels_elsewhere) tally.watch(label);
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

std::size_t Ledger::keep_members(const std::string& container,
                                 const std::function<bool(const Entry&)>& test) {
  std::size_t kept = 0;
  scan_members(writer_.store(), container, [&](Entry&& entry) {
    if (!test(entry)) return;
    kept += entry.state == State::live ? 1 : 0;
    keep(entry);
  });
  if (kept > 0) {
    tally.notes.push_back(fmt::format(
        "{} is damaged, so {} of its earlier documents that could not be found stay in use. Mend "
        "or delete it, and index again.",
        container, kept));
  }
  return kept;
}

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
    tally.note_if_label_lost(*before, /*is_stored=*/false);
    batch_.erase_content(before->row);
    writer_.outdate_snapshots();
  }
  batch_.put(entry);
}

void Ledger::rekey(const std::string& container, const std::vector<NewKey>& keys) {
  if (keys.empty()) return;
  std::map<std::string, Entry, std::less<>> staying;
  scan_members(writer_.store(), container,
               [&](Entry&& entry) { staying[entry.id.substr(container.size() + 1)] = entry; });
  std::vector<Renaming> renamings;
  for (const NewKey& key : keys) {
    const auto found = staying.extract(key.before);
    if (!found) continue;
    Entry& entry = renamings.emplace_back(found.mapped().id, found.mapped()).entry;
    entry.id = container + "/" + key.after;
    entry.record_id = key.record_id;
  }
  const auto is_taken = [&](const Renaming& renaming) {
    return staying.contains(renaming.entry.id.substr(container.size() + 1));
  };
  if (std::ranges::none_of(renamings, is_taken)) rename(renamings);
}

void Ledger::rename(const std::vector<Renaming>& renamings) {
  if (renamings.empty()) return;
  std::set<std::string_view> old_ids;
  for (const auto& [old_id, entry] : renamings) {
    old_ids.insert(old_id);
    batch_.erase_entry(old_id);
    sources_left_.insert(old_id.substr(0, old_id.find('/')));
  }
  std::erase_if(strays_,
                [&](const auto& stray) { return old_ids.contains(stray.second.entry.id); });
  for (const auto& [old_id, entry] : renamings) {
    if (!old_ids.contains(entry.id)) {
      const std::optional<Entry> replaced = writer_.store().entry(entry.id);
      if (replaced && replaced->has_content()) batch_.erase_content(replaced->row);
    }
    batch_.put(entry);
    // With no stamp, so that a run that is cut short reads it again.
    if (entry.is_member())
      batch_.put(Entry{.id = entry.id.substr(0, entry.file_length), .state = State::container});
  }
  writer_.outdate_snapshots();
  flush();
}

void Ledger::settle(const Entry* before, const Entry& entry) {
  const bool same_answers = before != nullptr && before->id == entry.id &&
                            before->row == entry.row && before->state == entry.state &&
                            before->labels == entry.labels;
  tally.count(before, entry, same_answers);
  if (!same_answers) writer_.outdate_snapshots();
  if (!same_answers || *before != entry) batch_.put(entry);
}

void Ledger::keep_label_case() {
  if (!tally.label_case) batch_.put(tally.label_case.emplace(LabelCase::keep));
}

// A source whose documents have all moved to another is of no more use.
void Ledger::drop_emptied_sources() {
  for (const std::string& name : sources_left_) {
    if (!std::ranges::contains(scopes_.absorbed, name) &&
        !has_vanished(scopes_.sources.at(name).root))
      continue;
    std::vector<std::string> containers;
    bool has_documents = false;
    writer_.store().scan(name, [&](Entry&& entry) {
      if (entry.state == State::container) containers.push_back(entry.id);
      has_documents = has_documents || entry.state != State::container;
    });
    if (has_documents) continue;
    for (const std::string& id : containers) batch_.erase_entry(id);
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
  return tally.close(context);
}

}  // namespace sang
