#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/shards/task.h"

namespace sang::shards {

/// Writes numbers of which many are zero: a bit for each, and then the others.
template <typename T>
void write_sparse(ArchiveWriter& archive, std::span<const T> values) {
  const Array<std::uint64_t> present(values.size() / 64 + 1);
  const Array<T> others(values.size() + 1);
  std::size_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::uint64_t is_present = values[i] != 0 ? 1 : 0;
    present[i / 64] |= is_present << i % 64;
    others[count] = values[i];
    count += is_present;
  }
  archive.number(values.size());
  archive.array<std::uint64_t>(present);
  write_values<T>(archive, others.first(count));
}

/// Adds what that wrote to `sums`, which is first made of zeros if it is empty.
template <typename T>
void add_sparse(ArchiveReader& archive, Array<T>& sums) {
  const auto size = archive.number<std::size_t>();
  if (sums.empty()) sums = Array<T>(size);
  const Array<const std::uint64_t> present = archive.array<std::uint64_t>();
  const Array<const T> others = archive.array<T>();
  const T* next = others.data();
  for (std::size_t word = 0; word < present.size(); ++word) {
    for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1)
      sums[64 * word + std::countr_zero(bits)] += *next++;
  }
}

template <typename T>
[[nodiscard]] Array<T> read_sparse(ArchiveReader& archive) {
  Array<T> values;
  add_sparse(archive, values);
  return values;
}

/// Adds up pieces of such numbers.
template <typename T>
[[nodiscard]] Pieces sum_of(std::span<const std::string_view> pieces) {
  Array<T> sums;
  for (const std::string_view piece : pieces) {
    ArchiveReader archive = reader_of(piece);
    add_sparse(archive, sums);
  }
  return one_piece([&](ArchiveWriter& archive) { write_sparse<T>(archive, sums); });
}

}  // namespace sang::shards
