#include "index/data/term_table.h"

namespace sang {

// Two thirds full at most, where about one term in fifteen is not in its own bucket.
TermTable::TermTable(std::size_t capacity)
    : writable_(capacity * 3 / 2 / kSlots + 1), buckets_(writable_) {}

void TermTable::insert_all(std::span<const TermHash> hashes) {
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    if (i + kLookAhead < hashes.size()) prefetch(hashes[i + kLookAhead]);
    insert(hashes[i], i);
  }
}

void TermTable::look_up(std::span<const TermHash> hashes, std::uint32_t* numbers) const {
  for (const TermHash hash : hashes.first(std::min(kLookAhead, hashes.size()))) prefetch(hash);
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    if (i + kLookAhead < hashes.size()) prefetch(hashes[i + kLookAhead]);
    numbers[i] = look_up(hashes[i]);
  }
}

}  // namespace sang
