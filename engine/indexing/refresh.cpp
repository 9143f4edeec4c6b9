#include "engine/indexing/refresh.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/disk/paths.h"
#include "engine/indexing/reanalyze.h"
#include "engine/indexing/survey.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/labelling.h"
#include "index/store/content.h"

namespace sang {
namespace {

using State = Entry::State;

// A file as a worker read it. The rest is filled only if its content is not stored already.
struct Read {
  std::uint64_t content = 0;
  std::uint64_t size = 0;
  std::string title;
  std::string document;
  std::string vector;
};

class Refresh {
 public:
  Refresh(const Scopes& scopes, const IndexOptions& options, StoreWriter& writer,
          const Context& context)
      : scopes_(scopes),
        options_(options),
        writer_(writer),
        context_(context),
        analysis_(overruled(writer.store().analysis(), options.analysis)),
        batch_(analysis_),
        next_row_(writer.store().next_row()) {}

  IndexReport run() && {
    const auto keep = [&](Entry&& entry) { settle(&entry, relabeled(entry)); };
    survey_ = survey(scopes_, options_, writer_.store(), keep, context_);
    if (analysis_ != writer_.store().analysis()) reanalyze(analysis_, writer_, context_);
    save_sources();
    try {
      read_pending();
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::cancelled) writer_.finish(batch_);
      throw;
    }
    for (const auto& [content, stray] : survey_.strays) {
      if (stray.was_looked_for) mark_gone(stray.entry);
    }
    drop_emptied_sources();
    writer_.finish(batch_);

    for (const Scope& scope : scopes_.scopes) {
      report_.skipped += scope.listing.skipped;
      report_.passed_over += scope.listing.passed_over;
    }
    if (removed_ > 0) {
      context_.note(
          fmt::format("left out {} that `remove` took out. --restore brings them back.", removed_));
    }
    return std::move(report_);
  }

 private:
  [[nodiscard]] const Source& source_of(const Entry& entry) const {
    return scopes_.sources.at(entry.id.substr(0, entry.id.find('/')));
  }

  [[nodiscard]] Entry relabeled(Entry entry) const {
    const Source& source = source_of(entry);
    entry.labels = labels_of(source, path_under(entry.id, source.name));
    return entry;
  }

  [[nodiscard]] bool stays_removed(const Entry* entry) const {
    return entry != nullptr && entry->state == State::removed && !options_.restore;
  }

  [[nodiscard]] bool needs_no_content(const Entry* before, std::uint64_t content) const {
    return stays_removed(before) ||
           (before != nullptr && before->state != State::removed && before->content == content);
  }

  void save_sources() {
    std::map<std::string, Source> stored;
    for (Source& source : writer_.store().sources()) stored[source.name] = std::move(source);
    for (const auto& [name, source] : scopes_.sources) {
      if (stored[name] == source) continue;
      batch_.put(source);
      writer_.outdate_snapshots();
    }
  }

  // A source whose documents have all moved to another is of no more use.
  void drop_emptied_sources() {
    for (const auto& [name, moved] : moved_out_) {
      const Source& source = scopes_.sources.at(name);
      if (std::ranges::count(scopes_.absorbed, name) == 0 && !has_vanished(source.root)) continue;
      if (sizes_before_.at(name) == moved) batch_.erase_source(name);
    }
  }

  void read_pending() {
    if (survey_.pending.empty()) return;
    for (const auto& [content, stray] : survey_.strays) {
      const auto [size, is_new] = sizes_before_.try_emplace(source_of(stray.entry).name, 0);
      if (is_new) writer_.store().scan(size->first, [&, size = size](Entry&&) { ++size->second; });
    }
    std::vector<Analyzer> analyzers(worker_count(context_), Analyzer(analysis_));
    const auto work = [&](std::size_t number, std::string_view bytes, unsigned worker, Read& read) {
      read.content = hash_bytes(bytes);
      read.size = bytes.size();
      if (needs_no_content(survey_.pending[number].before.get(), read.content)) return;
      const Document document = read_document(bytes);
      read.title = title_of(document);
      read.document.clear();
      read.vector.clear();
      encode_document(document, read.document);
      encode_vector(analyzers[worker].analyze(document), read.vector);
    };
    read_all<Read>(
        {.stage = "indexing",
         .count = survey_.pending.size(),
         .locate = [&](std::size_t number) { return survey_.pending[number].location(); },
         .work = work,
         .consume = [&](std::size_t number, Read& read) { store(survey_.pending[number], read); },
         .skipped = [&](std::size_t number) { skip(survey_.pending[number]); }},
        context_);
  }

  // The entry that this content had elsewhere, which it now leaves.
  std::optional<Entry> take_stray(std::uint64_t content) {
    const auto found = survey_.strays.find(content);
    if (found == survey_.strays.end()) return std::nullopt;
    Entry entry = std::move(survey_.strays.extract(found).mapped().entry);
    batch_.erase_entry(entry.id);
    ++moved_out_[source_of(entry).name];
    return entry;
  }

  void store(const Pending& pending, const Read& read) {
    const std::optional<Entry> stray = pending.before ? std::nullopt : take_stray(read.content);
    const Entry* before = stray ? &*stray : pending.before.get();
    Entry entry = before != nullptr ? *before : Entry();
    if (!needs_no_content(before, read.content)) {
      if (before != nullptr && before->state != State::removed) batch_.erase_content(before->row);
      batch_.put_content(entry.row = next_row_++, read.document, read.vector);
      entry.title = read.title;
    }
    entry.id = pending.id();
    entry.state = stays_removed(before) ? State::removed : State::live;
    entry.content = read.content;
    entry.size = read.size;
    entry.stamp = pending.file->stamp;
    settle(before, relabeled(std::move(entry)));
    writer_.commit_if_full(batch_);
  }

  // What was stored of it stays, but no longer stands for the file.
  void skip(const Pending& pending) {
    ++report_.skipped;
    if (pending.before) mark_gone(*pending.before);
  }

  void mark_gone(const Entry& before) {
    if (before.state == State::removed) return;
    Entry entry = before;
    entry.state = source_of(entry).keep_missing ? State::kept : State::missing;
    settle(&before, relabeled(std::move(entry)));
  }

  // Writes `entry` if it differs from what was there `before`, and counts it.
  void settle(const Entry* before, const Entry& entry) {
    const bool same_answers = before != nullptr && before->id == entry.id &&
                              before->row == entry.row && before->state == entry.state &&
                              before->labels == entry.labels;
    if (!same_answers) writer_.outdate_snapshots();
    if (!same_answers || *before != entry) batch_.put(entry);

    if (entry.state == State::removed) {
      ++removed_;
    } else if (entry.is_gone()) {
      ++report_.missing;
    } else if (before == nullptr || before->state == State::removed) {
      ++report_.added;
    } else {
      ++(same_answers ? report_.unchanged : report_.updated);
    }
    if (!entry.in_use()) return;
    for (const std::string& label : entry.labels) ++report_.labels[label];
    if (entry.labels.empty()) ++report_.unlabeled;
  }

  const Scopes& scopes_;
  const IndexOptions& options_;
  StoreWriter& writer_;
  const Context& context_;
  Analysis analysis_;
  Batch batch_;
  std::uint64_t next_row_;
  Survey survey_;
  IndexReport report_;
  std::size_t removed_ = 0;
  std::map<std::string, std::size_t> sizes_before_;  // Of the sources that have strays.
  std::map<std::string, std::size_t> moved_out_;
};

}  // namespace

IndexReport refresh(const Scopes& scopes, const IndexOptions& options, StoreWriter& writer,
                    const Context& context) {
  return Refresh(scopes, options, writer, context).run();
}

}  // namespace sang
