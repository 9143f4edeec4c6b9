#include "engine/indexing/new_keys.h"

#include <absl/container/flat_hash_map.h>

#include "engine/sources/unpacker.h"
#include "ingest/hash.h"

namespace sang {
namespace {

void for_each_record(const Unread& file, const Context& context, const auto& visit) {
  Unpacker unpacker(0, file, {*file.fields, file.has_own_labels, [](std::string_view) {}, [] {}},
                    context);
  for (Item item; unpacker.next(item);) {
    context.throw_if_cancelled();
    if (item.member.is_record && item.member.line > 0 && item.member.damage.empty())
      visit(hash_bytes(item.member.path, item.member.line), item);
  }
}

}  // namespace

std::vector<NewKey> new_keys(const Unread& before, const Unread& after,
                             const Context& context) try {
  absl::flat_hash_map<std::uint64_t, std::string> keys;
  for_each_record(before, context, [&](std::uint64_t place, const Item& item) {
    // A line that several share tells nothing.
    if (!keys.try_emplace(place, item.key).second) keys[place].clear();
  });
  std::vector<NewKey> changed;
  for_each_record(after, context, [&](std::uint64_t place, const Item& item) {
    const auto old = keys.extract(place);
    if (old && !old.mapped().empty() && old.mapped() != item.key)
      changed.push_back({old.mapped(), item.key, item.record_id});
  });
  return changed;
} catch (const Error& error) {
  // The reading that stores them will meet any fault that matters, and tell of it.
  if (error.kind() == Error::Kind::cancelled) throw;
  return {};
}

}  // namespace sang
