#include "ingest/html/tags.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

// A name's key is its first eight bytes, as one little-endian number.
constexpr std::size_t kKeyBytes = 8;

constexpr std::uint64_t key_of(std::string_view name) {
  std::uint64_t key = 0;
  for (std::size_t i = 0; i < std::min(name.size(), kKeyBytes); ++i) {
    key |= std::uint64_t{static_cast<unsigned char>(name[i])} << 8 * i;
  }
  return key;
}

// The same as key_of, without a loop whose length the processor would have to guess.
std::uint64_t load_key(std::string_view name, const char* limit) {
  const bool fits = limit - name.data() >= static_cast<std::ptrdiff_t>(kKeyBytes);
  if (std::endian::native != std::endian::little || !fits || name.empty()) return key_of(name);
  std::uint64_t key = 0;
  std::memcpy(&key, name.data(), kKeyBytes);
  return key & ~std::uint64_t{0} >> 8 * (kKeyBytes - std::min(name.size(), kKeyBytes));
}

// Lowers the letters and keeps the digits. The other bytes that it changes are in no known name.
constexpr std::uint64_t fold(std::uint64_t key) { return key | (key & 0x4040404040404040) >> 1; }

constexpr int kSlotBits = 11;  // Sparse enough that a perfect hash turns up within a few tries.

struct PerfectHash {
  std::uint64_t multiplier = 0x9E3779B97F4A7C15;
  std::array<std::uint8_t, 1 << kSlotBits> tags{};
  std::array<std::uint64_t, kTagCount> keys{};
  std::array<std::uint8_t, kTagCount> sizes{};

  [[nodiscard]] constexpr std::size_t slot(std::uint64_t key) const {
    return key * multiplier >> (64 - kSlotBits);
  }

  constexpr bool fill() {
    tags = {};
    for (std::size_t tag = 1; tag < kTagCount; ++tag) {
      std::uint8_t& taken = tags[slot(keys[tag])];
      if (taken != 0) return false;
      taken = static_cast<std::uint8_t>(tag);
    }
    return true;
  }
};

constexpr PerfectHash kHash = [] {
  PerfectHash hash;
  for (std::size_t tag = 1; tag < kTagCount; ++tag) {
    const std::string_view name = kTags[tag].name;
    hash.keys[tag] = key_of(name);
    hash.sizes[tag] = static_cast<std::uint8_t>(name.size());
  }
  while (!hash.fill()) hash.multiplier = hash.multiplier * 6364136223846793005 + 2;
  return hash;
}();

}  // namespace

Tag find_tag(std::string_view name, const char* limit) {
  const std::uint64_t key = fold(load_key(name, limit));
  const std::uint8_t index = kHash.tags[kHash.slot(key)];
  if (kHash.keys[index] != key || kHash.sizes[index] != name.size()) return Tag::unknown;
  const auto tag = static_cast<Tag>(index);
  return name.size() <= kKeyBytes || equals_folded(name, name_of(tag)) ? tag : Tag::unknown;
}

}  // namespace sang::html
