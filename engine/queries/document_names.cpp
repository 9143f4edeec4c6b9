#include "engine/queries/document_names.h"

#include <algorithm>
#include <utility>

#include "ingest/hash.h"

namespace sang {

std::string_view document_name(std::string_view id, std::string_view record_id, bool is_shared,
                               std::span<const Source> sources) {
  // A file that is only compressed has a slash at its end.
  if (record_id.empty()) return id.substr(0, id.find_last_not_of('/') + 1);
  // Commands would take one that begins with a source's name for a folder of ids.
  const std::string_view first_part = record_id.substr(0, record_id.find('/'));
  return is_shared || std::ranges::binary_search(sources, first_part, std::less(), &Source::name)
             ? id
             : record_id;
}

DocumentNames::DocumentNames(const std::vector<std::uint64_t>& record_ids,
                             std::vector<Source> sources)
    : sources_(std::move(sources)) {
  absl::flat_hash_set<std::uint64_t> seen;
  seen.reserve(record_ids.size());
  for (const std::uint64_t id : record_ids) {
    if (!seen.insert(id).second) shared_.insert(id);
  }
}

std::string DocumentNames::of(const Entry& entry) const {
  const bool is_shared = shared_.contains(hash_bytes(entry.record_id));
  return std::string(document_name(entry.id, entry.record_id, is_shared, sources_));
}

}  // namespace sang
