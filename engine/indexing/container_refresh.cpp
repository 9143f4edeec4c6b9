#include "engine/indexing/container_refresh.h"

#include <utility>
#include "ingest/hash.h"

namespace sang {
namespace {

std::uint64_t hash_of(const std::vector<std::string>& labels) {
  std::uint64_t hash = 0;
  for (const std::string& label : labels) hash = hash_bytes(label, hash + 1);
  return hash;
}

// A container's `content`, if its last line was damaged but hid no record, as with a footer.
constexpr std::uint64_t kHarmlessEnd = 1;

}  // namespace

ContainerRefresh::ContainerRefresh(const Pending& pending, const StoreWriter& writer,
                                   Ledger& ledger)
    : pending_(pending),
      writer_(writer),
      ledger_(ledger),
      id_(pending.id()),
      had_harmless_end_(pending.was_container() && pending.before->content == kHarmlessEnd) {
  scan_members(writer.store(), id_, [&](Entry&& entry) {
    old_members_[hash_bytes(entry.id)] = {entry.content, hash_of(entry.labels), entry.state,
                                          entry.given.has_value()};
  });
  ledger.put_container({.id = id_,
                        .state = Entry::State::container,
                        .content = had_harmless_end_ ? kHarmlessEnd : 0,
                        .size = pending.file->size},
                       pending.before.get());
}

bool ContainerRefresh::needs_no_content(const Item& item, std::uint64_t content) const {
  if (old_members_.empty()) return false;
  const auto old = old_members_.find(hash_bytes(pending_.entry_of(item).id));
  if (old == old_members_.end()) return false;
  const Entry before{.state = old->second.state, .content = old->second.content};
  return ledger_.needs_no_content(&before, content);
}

void ContainerRefresh::store(const Item& item, std::vector<std::string> labels, const Read& read) {
  ends_in_damage_ = item.member.may_be_cut_short;
  if (item.member.declares_labels) ledger_.keep_label_case();
  Entry entry = pending_.entry_of(item);
  entry.labels = std::move(labels);
  std::optional<Entry> before;
  if (const auto found = old_members_.find(hash_bytes(entry.id)); found != old_members_.end()) {
    OldMember& old = found->second;
    old.is_seen = true;
    if (old.state == Entry::State::live && old.content == read.content &&
        old.labels == hash_of(entry.labels) && !old.has_given_labels) {
      return ledger_.tally.count_unchanged(entry);
    }
    before = writer_.store().entry(entry.id);
  }
  ledger_.store(std::move(entry), before ? &*before : nullptr, read);
}

void ContainerRefresh::skip(const Item& item) {
  is_whole_ = false;
  // A member that came out whole but cannot be read says nothing of the others, and nor does a
  // damaged line that sound ones follow.
  if (item.is_member && item.member.damage.empty()) return;
  (item.is_member && item.member.line > 0 ? ends_in_damage_ : is_damaged_) = true;
}

bool ContainerRefresh::is_unseen(const Entry& entry) const {
  const auto old = old_members_.find(hash_bytes(entry.id));
  return old != old_members_.end() && !old->second.is_seen;
}

void ContainerRefresh::finish() {
  // A pipe only ever adds.
  const bool may_have_lost = !pending_.scope->pipe && !old_members_.empty();
  const bool may_be_cut_short = ends_in_damage_ && !had_harmless_end_;
  std::size_t kept = 0;
  if (may_have_lost && (is_damaged_ || may_be_cut_short)) {
    kept = ledger_.keep_members(id_, [&](const Entry& entry) { return is_unseen(entry); });
  } else if (may_have_lost) {
    scan_members(writer_.store(), id_, [&](Entry&& entry) {
      if (is_unseen(entry)) ledger_.add_stray(std::move(entry));
    });
  }
  ledger_.put_container({.id = id_,
                         .state = Entry::State::container,
                         .content = ends_in_damage_ && kept == 0 ? kHarmlessEnd : 0,
                         .size = pending_.file->size,
                         .stamp = is_whole_ ? pending_.file->stamp : 0},
                        nullptr);
}

}  // namespace sang
