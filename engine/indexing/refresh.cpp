#include "engine/indexing/refresh.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <utility>

#include "engine/disk/paths.h"
#include "engine/indexing/admission.h"
#include "engine/indexing/ledger.h"
#include "engine/indexing/reanalyze.h"
#include "engine/indexing/textless.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/labelling.h"
#include "index/store/content.h"

namespace sang {
namespace {

std::uint64_t hash_of(const std::vector<std::string>& labels) {
  std::uint64_t hash = 0;
  for (const std::string& label : labels) hash = hash_bytes(label, hash + 1);
  return hash;
}

// A container's `content`, if its last line was damaged but hid no record, as with a footer.
constexpr std::uint64_t kHarmlessEnd = 1;

bool had_harmless_end(const Pending& pending) {
  return pending.was_container() && pending.before->content == kHarmlessEnd;
}

// What was stored of a container's member. There may be many millions, so it is no whole entry.
struct OldMember {
  std::uint64_t content;
  std::uint64_t labels;
  Entry::State state;
  bool has_given_labels;
  bool is_seen = false;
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
        ledger_(scopes, options, analysis_, writer) {
    for (const Source& source : writer.store().sources()) former_.sources[source.name] = source;
  }

  IndexReport run() && {
    survey_ = survey(
        scopes_, options_, writer_.store(), [&](Entry&& entry) { ledger_.keep(entry); }, context_);
    if (!survey_.pending.empty()) admission_.emplace(writer_.store(), survey_, context_);
    ledger_.expect(survey_);
    // With the new options go the stamps of what was read under the old, in case this is cut short.
    for (const Pending& pending : survey_.pending) {
      if (pending.was_container() && pending.scope->has_new_options)
        ledger_.put_container(
            {.id = pending.id(), .state = Entry::State::container, .size = pending.file->size},
            nullptr);
    }
    if (analysis_ != writer_.store().analysis()) reanalyze(analysis_, writer_, context_);
    try {
      if (!survey_.pending.empty()) read_pending();
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::cancelled) ledger_.flush();
      throw;
    }
    for (const Scope& scope : scopes_.scopes) {
      ledger_.report.skipped += scope.listing.skipped;
      ledger_.report.passed_over += scope.listing.passed_over;
    }
    ledger_.report.ids = scopes_.ids;
    ledger_.report.passed_over += scopes_.passed_over;
    for (const std::string& note : notes_) context_.note(note);
    textless_.tell(context_);
    return ledger_.close(context_);
  }

 private:
  void read_pending() {
    Analyzers analyzers(analysis_);
    std::vector<Read> reads(slot_count(analyzers.size()));
    const auto work = [&](const Item& item, std::string_view bytes, std::size_t slot,
                          unsigned worker) {
      Read& read = reads[slot];
      read.content = item.content_hash(bytes);
      read.size = bytes.size();
      read.lacks_text = false;
      if (is_stored(item, read.content)) return;
      const Document document = item.read(bytes);
      read.lacks_text = lacks_text(document, bytes);
      read.title = title_of(document);
      read.document.clear();
      read.vector.clear();
      encode_document(document, read.document);
      encode_vector(analyzers[worker].analyze(document), read.vector);
    };
    read_all(
        {.stage = "indexing",
         .count = survey_.pending.size(),
         .locate = [&](std::size_t number) { return survey_.pending[number].location(scopes_); },
         .wants_labels = !options_.label && !options_.unlabeled,
         .work = work,
         .consume = [&](const Item& item, std::size_t slot) { store(item, reads[slot]); },
         .skipped = [&](const Item& item) { skip(item); },
         .passed_over = [&] { ++ledger_.report.passed_over; },
         .container_begins = [&](std::size_t number) { begin_container(survey_.pending[number]); },
         .container_ends = [&](std::size_t number) { end_container(survey_.pending[number]); },
         .drained =
             [&] {
               analyzers.reset();
               reads = std::vector<Read>(reads.size());
             }},
        context_);
  }

  // A lone compressed file is a member too, and needs an id apart from its container's.
  [[nodiscard]] std::string member_id(const Item& item) const {
    return container_ + "/" + item.key;
  }

  [[nodiscard]] bool is_stored(const Item& item, std::uint64_t content) const {
    if (!item.is_member)
      return ledger_.needs_no_content(survey_.pending[item.number].before.get(), content);
    const auto old = old_members_.find(hash_bytes(member_id(item)));
    if (old == old_members_.end()) return false;
    const Entry before{.state = old->second.state, .content = old->second.content};
    return ledger_.needs_no_content(&before, content);
  }

  void store(const Item& item, const Read& read) {
    const Pending& pending = survey_.pending[item.number];
    // A download that failed leaves an empty file.
    if (!item.is_member && pending.was_container() && read.size == 0) {
      keep_members(pending);
      return;
    }
    if (const auto verdict = admission_->judge(item, pending);
        verdict != Admission::Verdict::admitted) {
      if (verdict == Admission::Verdict::skipped) skip(item);
      return;
    }
    ends_in_damage_ = false;
    if (read.lacks_text) textless_.add(item.place());
    const Source& source = scopes_.sources.at(pending.scope->source);
    Entry entry{.id = item.is_member ? member_id(item) : pending.id()};
    entry.labels =
        item.labels(source, path_under(item.is_member ? container_ : entry.id, source.name));
    if (!item.is_member) {
      if (pending.scope->bytes != nullptr)
        entry.labels =
            pending.scope->labels.value_or(pending.before ? pending.before->labels : entry.labels);
      entry.stamp = pending.file->stamp;
      if (pending.was_container()) stray_all_members(entry.id);
      return ledger_.store(std::move(entry), pending.before.get(), read);
    }

    if (source.labelling.empty() && !item.member.labels && pending.id() == source.name)
      refuse_split_as_label(entry.labels, item.file.name);
    if (item.member.declares_labels) ledger_.keep_label_case();
    entry.file_length = container_.size();
    entry.record_id = item.record_id;
    std::optional<Entry> before;
    if (const auto found = old_members_.find(hash_bytes(entry.id)); found != old_members_.end()) {
      OldMember& old = found->second;
      old.is_seen = true;
      if (old.state == Entry::State::live && old.content == read.content &&
          old.labels == hash_of(entry.labels) && !old.has_given_labels) {
        return ledger_.count_unchanged(entry);
      }
      before = writer_.store().entry(entry.id);
    }
    ledger_.store(std::move(entry), before ? &*before : nullptr, read);
  }

  void skip(const Item& item) {
    ++ledger_.report.skipped;
    container_is_whole_ = false;
    const Pending& pending = survey_.pending[item.number];
    if (!container_.empty()) {
      // A member that came out whole but cannot be read says nothing of the others, and nor does a
      // damaged line that sound ones follow.
      if (item.is_member && item.member.damage.empty()) return;
      (item.is_member && item.member.line > 0 ? ends_in_damage_ : container_is_damaged_) = true;
    } else if (pending.was_container()) {
      keep_members(pending);
    } else if (pending.before) {
      ledger_.mark_gone(*pending.before);
    }
  }

  // What cannot be found in a damaged container may well be in the damaged part.
  std::size_t keep_members(const Pending& pending) {
    const std::string container = pending.id();
    std::size_t kept = 0;
    writer_.store().scan(container, [&](Entry&& entry) {
      if (entry.file_length != container.size()) return;
      if (!container_.empty() && !is_unseen(entry)) return;
      kept += entry.state == Entry::State::live ? 1 : 0;
      ledger_.keep(entry);
    });
    if (kept == 0) return 0;
    notes_.push_back(fmt::format(
        "{} is damaged, so {} of its earlier documents that could not be found stay in use. Mend "
        "or delete it, and index again.",
        container, kept));
    return kept;
  }

  [[nodiscard]] bool is_unseen(const Entry& entry) const {
    const auto old = old_members_.find(hash_bytes(entry.id));
    return old != old_members_.end() && !old->second.is_seen;
  }

  void stray_all_members(const std::string& container) {
    writer_.store().scan(container, [&](Entry&& entry) {
      if (entry.file_length == container.size()) ledger_.add_stray(std::move(entry));
    });
  }

  // Until its last member is in, its entry has no stamp, so that a run that is cut short resumes.
  void begin_container(const Pending& pending) {
    container_ = pending.id();
    container_is_whole_ = true;
    container_is_damaged_ = ends_in_damage_ = false;
    if (pending.scope->has_new_options && pending.was_container()) {
      ledger_.rekey(container_,
                    new_keys(pending.location(former_), pending.location(scopes_), context_));
    }
    writer_.store().scan(container_, [&](Entry&& entry) {
      if (entry.file_length != container_.size()) return;
      old_members_[hash_bytes(entry.id)] = {entry.content, hash_of(entry.labels), entry.state,
                                            entry.given.has_value()};
    });
    ledger_.put_container({.id = container_,
                           .state = Entry::State::container,
                           .content = had_harmless_end(pending) ? kHarmlessEnd : 0,
                           .size = pending.file->size},
                          pending.before.get());
  }

  void end_container(const Pending& pending) {
    // A pipe only ever adds.
    const bool may_have_lost = !pending.scope->pipe && !old_members_.empty();
    const bool may_be_cut_short = ends_in_damage_ && !had_harmless_end(pending);
    std::size_t kept = 0;
    if (may_have_lost && (container_is_damaged_ || may_be_cut_short)) {
      kept = keep_members(pending);
    } else if (may_have_lost) {
      writer_.store().scan(container_, [&](Entry&& entry) {
        if (is_unseen(entry)) ledger_.add_stray(std::move(entry));
      });
    }
    ledger_.put_container({.id = std::exchange(container_, {}),
                           .state = Entry::State::container,
                           .content = ends_in_damage_ && kept == 0 ? kHarmlessEnd : 0,
                           .size = pending.file->size,
                           .stamp = container_is_whole_ ? pending.file->stamp : 0},
                          nullptr);
    old_members_ = {};
  }

  const Scopes& scopes_;
  const IndexOptions& options_;
  StoreWriter& writer_;
  const Context& context_;
  Analysis analysis_;
  Ledger ledger_;
  Scopes former_;  // Just the sources, as they were.
  Survey survey_;
  std::optional<Admission> admission_;
  Textless textless_;
  std::vector<std::string> notes_;

  // Of the container that is being read.
  std::string container_;
  bool container_is_whole_ = true;
  bool container_is_damaged_ = false;
  bool ends_in_damage_ = false;                                // So far, its last line is damaged.
  absl::flat_hash_map<std::uint64_t, OldMember> old_members_;  // By the hash of their ids.
};

}  // namespace

IndexReport refresh(const Scopes& scopes, const IndexOptions& options, StoreWriter& writer,
                    const Context& context) {
  return Refresh(scopes, options, writer, context).run();
}

}  // namespace sang
