#include <xxhash.h>
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>  // The same calls, in the widest instructions that there are.
#endif

#include <new>

#include "ingest/hash.h"

namespace sang {

Checksum::Checksum() : state_(XXH3_createState(), XXH3_freeState) {
  if (XXH3_64bits_reset(state_.get()) != XXH_OK) throw std::bad_alloc();
}

void Checksum::add(std::string_view bytes) {
  XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
}

std::uint64_t Checksum::value() const { return XXH3_64bits_digest(state_.get()); }

}  // namespace sang
