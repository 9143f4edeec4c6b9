#include "engine/queries/document_names.h"

#include "ingest/hash.h"

namespace sang {

DocumentNames::DocumentNames(const std::vector<std::uint64_t>& record_ids,
                             const std::vector<Source>& sources) {
  absl::flat_hash_set<std::uint64_t> seen;
  seen.reserve(record_ids.size());
  for (const std::uint64_t id : record_ids) {
    if (!seen.insert(id).second) shared_.insert(id);
  }
  for (const Source& source : sources) sources_.insert(source.name);
}

std::string DocumentNames::of(const Entry& entry) const {
  const std::string& own = entry.record_id;
  // `label` and `remove` would take one that begins with a source's name for a folder of ids.
  if (!own.empty() && !shared_.contains(hash_bytes(own)) &&
      !sources_.contains(own.substr(0, own.find('/')))) {
    return own;
  }
  // A file that is only compressed has a slash at its end.
  return entry.id.substr(0, entry.id.find_last_not_of('/') + 1);
}

}  // namespace sang
