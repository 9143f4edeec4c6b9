#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "index/data/archive.h"
#include "ingest/hash.h"

namespace sang {

/// The number of a term that has none.
inline constexpr std::uint32_t kAbsent = UINT32_MAX;

/// A number for each term hash. Safe to read from many threads while none writes.
class TermTable {
 public:
  /// A table with room for `capacity` terms.
  explicit TermTable(std::size_t capacity = 0);
  explicit TermTable(ArchiveReader& archive) : slots_(archive.array<Slot>()) {}
  void save(ArchiveWriter& archive) const { archive.array(slots_); }

  [[nodiscard]] std::size_t capacity() const { return (slots_.size() - 1) * 2 / 3; }

  /// Gives `hash` the number `number` unless it has one, and returns the one that it has.
  /// There must be room, and the table must not come from an archive.
  std::uint32_t insert(TermHash hash, std::uint32_t number) {
    Slot& slot = writable_[find(hash)];
    if (slot.hash == 0) slot = {hash, number + 1};
    return slot.successor - 1;
  }

  /// Inserts each of `hashes` with its position as its number. Earlier ones are found faster.
  void insert_all(std::span<const TermHash> hashes);

  /// The number of `hash`, or `kAbsent`.
  [[nodiscard]] std::uint32_t look_up(TermHash hash) const {
    return slots_[find(hash)].successor - 1;
  }
  /// Writes the number of each hash, or `kAbsent`.
  void look_up(std::span<const TermHash> hashes, std::uint32_t* numbers) const;

  /// A table outgrows the cache, so ask for a slot well before using it.
  static constexpr std::size_t kLookAhead = 48;
  void prefetch(TermHash hash) const { __builtin_prefetch(&slots_[home(hash)]); }

 private:
  struct [[gnu::packed, gnu::aligned(4)]] Slot {
    TermHash hash;
    std::uint32_t successor;  // One more than the number, so that an empty slot gives kAbsent.
  };

  [[nodiscard]] std::size_t home(TermHash hash) const {
    return (static_cast<__uint128_t>(hash) * slots_.size()) >> 64;
  }

  // The slot that holds `hash`, or the empty one where it belongs.
  [[nodiscard]] std::size_t find(TermHash hash) const {
    std::size_t at = home(hash);
    // The lesser is zero for a match or an empty slot: one branch to mispredict rather than two.
    while (std::min<TermHash>(slots_[at].hash ^ hash, slots_[at].successor) != 0) {
      at = at + 1 == slots_.size() ? 0 : at + 1;
    }
    return at;
  }

  Array<Slot> writable_;
  Array<const Slot> slots_;
};

}  // namespace sang
