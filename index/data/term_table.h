#pragma once

#include <array>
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
  explicit TermTable(ArchiveReader& archive) : buckets_(archive.array<Bucket>()) {}
  void save(ArchiveWriter& archive) const { archive.array(buckets_); }

  /// Gives `hash` the number `number` unless it has one, and returns the one that it has.
  /// There must be room, and the table must not come from an archive.
  std::uint32_t insert(TermHash hash, std::uint32_t number) {
    for (std::size_t at = home(hash);; at = after(at)) {
      Bucket& bucket = writable_[at];
      if (const std::uint32_t known = bucket.successor_of(hash); known != 0) return known - 1;
      if (bucket.used < kSlots) {
        bucket.hashes[bucket.used] = hash;
        bucket.successors[bucket.used++] = number + 1;
        return number;
      }
      bucket.passed_on |= Bucket::bit_of(hash);
    }
  }

  /// Inserts each of `hashes` with its position as its number. Earlier ones are found faster.
  void insert_all(std::span<const TermHash> hashes);

  /// The number of `hash`, or `kAbsent`.
  [[nodiscard]] std::uint32_t look_up(TermHash hash) const {
    for (std::size_t at = home(hash);; at = after(at)) {
      const std::uint32_t successor = buckets_[at].successor_of(hash);
      // One branch, and seldom taken, whether or not the term is known.
      const unsigned doubt = successor == 0 ? buckets_[at].passed_on : 0;
      if ((doubt & Bucket::bit_of(hash)) == 0) [[likely]]
        return successor - 1;
    }
  }
  /// Writes the number of each hash, or `kAbsent`.
  void look_up(std::span<const TermHash> hashes, std::uint32_t* numbers) const;

  /// A table outgrows the cache, so ask for a slot well before using it.
  static constexpr std::size_t kLookAhead = 48;
  void prefetch(TermHash hash) const { __builtin_prefetch(&buckets_[home(hash)]); }

 private:
  static constexpr std::size_t kSlots = 5;

  // A cache line. When it is full, terms go to the next.
  struct Bucket {
    std::array<TermHash, kSlots> hashes;
    std::array<std::uint32_t, kSlots> successors;  // One more than the number, so none is zero.
    std::uint16_t used;
    std::uint16_t passed_on;  // The `bit_of` each term that went on.

    // Neither the high bits, which choose the bucket, nor the low, which may choose the table.
    [[nodiscard]] static unsigned bit_of(TermHash hash) { return 1U << ((hash >> 24) & 15); }

    [[nodiscard]] std::uint32_t successor_of(TermHash hash) const {
      std::uint32_t found = 0;
      for (std::size_t i = 0; i < kSlots; ++i)
        found |= successors[i] & -(hashes[i] == hash ? 1U : 0U);
      return found;
    }
  };

  [[nodiscard]] std::size_t home(TermHash hash) const {
    return (static_cast<__uint128_t>(hash) * buckets_.size()) >> 64;
  }
  [[nodiscard]] std::size_t after(std::size_t at) const {
    return at + 1 == buckets_.size() ? 0 : at + 1;
  }

  Array<Bucket> writable_;
  Array<const Bucket> buckets_;
};

}  // namespace sang
