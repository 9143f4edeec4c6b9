#include "engine/indexing/refresh.h"

#include <map>
#include <utility>

#include "engine/disk/paths.h"
#include "engine/indexing/admission.h"
#include "engine/indexing/container_refresh.h"
#include "engine/indexing/ledger.h"
#include "engine/indexing/reanalyze.h"
#include "engine/indexing/textless.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/labelling.h"
#include "index/store/content.h"

namespace sang {
namespace {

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
    const std::vector<Renaming> renamings =
        follow_reshuffle(scopes_, survey_, writer_.store(), context_);
    ledger_.expect(survey_);
    // With the new options go the stamps of what was read under the old, in case this is cut short.
    for (const Pending& pending : survey_.pending) {
      if (pending.was_container() && pending.scope->has_new_options)
        ledger_.put_container(
            {.id = pending.id(), .state = Entry::State::container, .size = pending.file->size},
            nullptr);
    }
    if (analysis_ != writer_.store().analysis()) reanalyze(analysis_, writer_, context_);
    if (!renamings.empty()) rename(renamings);
    try {
      if (!survey_.pending.empty()) read_pending();
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::cancelled) ledger_.flush();
      throw;
    }
    for (const Scope& scope : scopes_.scopes) {
      ledger_.tally.report.skipped += scope.listing.skipped;
      ledger_.tally.report.passed_over += scope.listing.passed_over;
    }
    ledger_.tally.report.ids = scopes_.ids;
    ledger_.tally.report.passed_over += scopes_.passed_over;

    textless_.tell(context_);
    return ledger_.close(context_);
  }

 private:
  // In the store, and in what the survey found.
  void rename(const std::vector<Renaming>& renamings) {
    ledger_.rename(renamings);
    std::map<std::string, const Entry*> files;
    for (const auto& [old_id, entry] : renamings) {
      files.try_emplace(old_id);
      if (!entry.is_member()) files[entry.id] = &entry;
    }
    for (Pending& pending : survey_.pending) {
      if (const auto file = files.extract(pending.id()))
        pending.before = file.mapped() ? std::make_unique<Entry>(*file.mapped()) : nullptr;
    }
    for (const auto& [id, set_aside] : files) {
      if (set_aside != nullptr) ledger_.add_stray(*set_aside);
    }
  }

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
         .passed_over = [&] { ++ledger_.tally.report.passed_over; },
         .container_begins = [&](std::size_t number) { begin_container(survey_.pending[number]); },
         .container_ends =
             [&](std::size_t) {
               container_->finish();
               container_.reset();
             },
         .drained =
             [&] {
               analyzers.reset();
               reads = std::vector<Read>(reads.size());
             }},
        context_);
  }

  [[nodiscard]] bool is_stored(const Item& item, std::uint64_t content) const {
    if (!item.is_member)
      return ledger_.needs_no_content(survey_.pending[item.number].before.get(), content);
    return container_->needs_no_content(item, content);
  }

  void store(const Item& item, const Read& read) {
    const Pending& pending = survey_.pending[item.number];
    // A download that failed leaves an empty file.
    if (!item.is_member && pending.was_container() && read.size == 0) return keep_members(pending);
    if (const auto verdict = admission_->judge(item, pending);
        verdict != Admission::Verdict::admitted) {
      if (verdict == Admission::Verdict::skipped) skip(item);
      return;
    }
    if (read.lacks_text) textless_.add(item.place());
    const Source& source = scopes_.sources.at(pending.scope->source);
    Entry entry{.id = pending.id()};
    entry.labels = item.labels(source, path_under(entry.id, source.name));
    if (item.is_member) {
      if (source.labelling.empty() && !item.member.labels && entry.id == source.name)
        refuse_split_as_label(entry.labels, item.file.name);
      return container_->store(item, std::move(entry.labels), read);
    }
    if (pending.scope->bytes != nullptr)
      entry.labels =
          pending.scope->labels.value_or(pending.before ? pending.before->labels : entry.labels);
    entry.stamp = pending.file->stamp;
    if (pending.was_container())
      scan_members(writer_.store(), entry.id,
                   [&](Entry&& member) { ledger_.add_stray(std::move(member)); });
    ledger_.store(std::move(entry), pending.before.get(), read);
  }

  void skip(const Item& item) {
    ++ledger_.tally.report.skipped;
    const Pending& pending = survey_.pending[item.number];
    if (container_) {
      container_->skip(item);
    } else if (pending.was_container()) {
      keep_members(pending);
    } else if (pending.before) {
      ledger_.mark_gone(*pending.before);
    }
  }

  // For a container that cannot be read at all.
  void keep_members(const Pending& pending) {
    ledger_.keep_members(pending.id(), [](const Entry&) { return true; });
  }

  void begin_container(const Pending& pending) {
    if (pending.scope->has_new_options && pending.was_container())
      ledger_.rekey(pending.id(),
                    new_keys(pending.location(former_), pending.location(scopes_), context_));
    container_.emplace(pending, writer_, ledger_);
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
  std::optional<ContainerRefresh> container_;  // While one is being read.
};

}  // namespace

IndexReport refresh(const Scopes& scopes, const IndexOptions& options, StoreWriter& writer,
                    const Context& context) {
  return Refresh(scopes, options, writer, context).run();
}

}  // namespace sang
