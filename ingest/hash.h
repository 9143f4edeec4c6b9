#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

struct XXH3_state_s;

namespace sang {

/// What a term is known by. Never zero, which marks an empty slot. Stored models depend on it.
using TermHash = std::uint64_t;

/// XXH3, 64 bits.
[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// `hash_bytes` of bytes that come in pieces, and faster on many megabytes.
class Checksum {
 public:
  Checksum();
  void add(std::string_view bytes);
  [[nodiscard]] std::uint64_t value() const;

 private:
  std::shared_ptr<XXH3_state_s> state_;
};

[[nodiscard]] inline std::uint64_t checksum_of(std::span<const char> bytes) {
  Checksum checksum;
  checksum.add(std::string_view(bytes));
  return checksum.value();
}

[[nodiscard]] inline TermHash word_hash(std::string_view spelling) {
  const std::uint64_t hash = hash_bytes(spelling);
  return hash + (hash == 0 ? 1 : 0);
}

/// The words' hashes are already well mixed, so this need only tell "a b" from "b a".
[[nodiscard]] inline TermHash pair_hash(TermHash first, TermHash second) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return ((std::rotl(first, 29) + second) * kGoldenRatio) | 1;
}

}  // namespace sang
