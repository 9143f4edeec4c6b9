#include "index/data/array.h"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace sang {

std::shared_ptr<void> allocate_zeroed(std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (bytes < kHugePage / 2) {
    const std::size_t size = (bytes / kCacheLine + 1) * kCacheLine;
    void* memory = std::aligned_alloc(kCacheLine, size);
    if (memory == nullptr) throw std::bad_alloc();
    return {std::memset(memory, 0, size), std::free};
  }
  const std::size_t size = (bytes / kHugePage + 2) * kHugePage;
  void* mapping = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(mapping, size, MADV_HUGEPAGE);
#endif
  const std::size_t to_boundary = -reinterpret_cast<std::uintptr_t>(mapping) % kHugePage;
  return {static_cast<char*>(mapping) + to_boundary, [=](void*) { munmap(mapping, size); }};
}

}  // namespace sang
