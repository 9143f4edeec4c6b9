#include "ingest/containers/expansion.h"

#include <utility>

#include "sang/error.h"

namespace sang {

ReadBytes Expansion::packed(ReadBytes read) const {
  return [counts = counts_, read = std::move(read)](char* buffer, std::size_t size) {
    const std::size_t count = read(buffer, size);
    counts->packed += count;
    return count;
  };
}

ReadBytes Expansion::unpacked(ReadBytes read) const {
  return [*this, read = std::move(read)](char* buffer, std::size_t size) {
    check();
    const std::size_t count = read(buffer, size);
    counts_->unpacked += count;
    return count;
  };
}

void Expansion::check() const {
  // Deflate cannot do better than 1,032 to 1, and a .tar.gz is counted at both of its layers, so no
  // plain zip or .tar.gz comes to this.
  constexpr std::uint64_t kMostTimes = 2500;
  // About a second's work, which any file may have.
  constexpr std::uint64_t kAllowance = std::uint64_t{1} << 30;
  if (counts_->unpacked > kAllowance + kMostTimes * counts_->packed) {
    throw Error("it unpacks to over 2,500 times its size. If that is right, unpack it first.");
  }
}

}  // namespace sang
