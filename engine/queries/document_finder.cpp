#include "engine/queries/document_finder.h"

#include <algorithm>

#include "engine/queries/document_names.h"
#include "engine/sources/ids.h"
#include "ingest/hash.h"

namespace sang {
namespace {

// A seek takes as long as reading some thirty entries, so at most a quarter is spent in vain.
constexpr std::size_t kEntriesPerSeek = 128;
// So few take no time that matters, however small the catalog.
constexpr std::size_t kFreeSeeks = 100;

}  // namespace

DocumentFinder::DocumentFinder(const Store& store, const Census& census)
    : store_(store),
      census_(census),
      sources_(store.sources()),
      seeks_left_(kFreeSeeks + census.in_use / kEntriesPerSeek) {}

const std::vector<Entry>& DocumentFinder::all() {
  if (all_) return *all_;
  std::vector<Entry> entries;
  entries.reserve(census_.in_use);
  store_.scan("", [&](Entry&& entry) {
    if (entry.has_content()) entries.push_back(std::move(entry));
  });
  return all_.emplace(std::move(entries));
}

bool DocumentFinder::may_seek(std::size_t seeks) {
  if (all_ || seeks > seeks_left_) return false;
  seeks_left_ -= seeks;
  return true;
}

const Entry* DocumentFinder::with_id(const std::string& id) {
  if (may_seek(1)) {
    std::optional<Entry> entry = store_.entry(id);
    return entry && entry->has_content() ? &sought_.emplace_back(std::move(*entry)) : nullptr;
  }
  const auto found = std::ranges::lower_bound(all(), id, {}, &Entry::id);
  return found != all().end() && found->id == id ? &*found : nullptr;
}

DocumentFinder::Found DocumentFinder::starting_with(const std::string& prefix, std::size_t most) {
  Found found;
  if (may_seek(1)) {
    const auto is_last = [&](const Entry& entry) {
      if (entry.has_content()) found.push_back(&sought_.emplace_back(entry));
      return found.size() == most;
    };
    static_cast<void>(store_.first_entry(is_last, prefix));
    return found;
  }
  for (auto entry = std::ranges::lower_bound(all(), prefix, {}, &Entry::id);
       entry != all().end() && entry->id.starts_with(prefix) && found.size() < most; ++entry) {
    found.push_back(&*entry);
  }
  return found;
}

bool DocumentFinder::has_documents(const std::string& id) {
  return with_id(id) != nullptr || !starting_with(id + "/", 1).empty();
}

DocumentFinder::Found DocumentFinder::records_in_memory(const std::string& record_id) {
  if (by_record_id_.empty()) {
    for (const Entry& entry : all())
      by_record_id_.emplace_back(hash_bytes(entry.record_id), &entry);
    std::ranges::sort(by_record_id_);
  }
  Found found;
  for (const auto& [hash, entry] : std::ranges::equal_range(
           by_record_id_, hash_bytes(record_id), {}, [](const auto& each) { return each.first; })) {
    found.push_back(entry);
  }
  return found;
}

std::vector<std::string> DocumentFinder::records_called(const std::string& record_id) {
  std::vector<std::string> ids;
  std::vector<std::string> missing;
  const auto consider = [&](const Entry& entry) {
    if (entry.has_content() && entry.record_id == record_id)
      (entry.in_use() ? ids : missing).push_back(entry.id);
  };
  if (may_seek(census_.record_prefixes.size())) {
    for (const std::string& prefix : census_.record_prefixes) {
      if (const std::optional<Entry> entry = store_.entry(prefix + record_id)) consider(*entry);
    }
  } else {
    for (const Entry* entry : records_in_memory(record_id)) consider(*entry);
  }
  return ids.empty() ? missing : ids;
}

DocumentFinder::Found DocumentFinder::meant_by(const std::string& target, bool ids_only) {
  Found found;
  for (const std::string& id : ids_meant_by(
           target, ids_only ? nullptr : &sources_,
           [&](const std::string& each) { return has_documents(each); },
           [&](const std::string& each) { return records_called(each); })) {
    // A record's id may begin with another's and a slash, and it is no folder for that.
    if (const Entry* itself = with_id(id)) {
      found.push_back(itself);
    } else {
      found.append_range(starting_with(id + "/"));
    }
  }
  return found;
}

std::string DocumentFinder::name_of(const Entry& entry) {
  const bool is_shared = !entry.record_id.empty() && census_.record_prefixes.size() > 1 &&
                         records_called(entry.record_id).size() > 1;
  return std::string(document_name(entry.id, entry.record_id, is_shared, sources_));
}

}  // namespace sang
