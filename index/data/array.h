#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace sang {

/// Zeroed memory, aligned to a cache line. Large pieces get huge pages, which make both the first
/// touch and random access several times cheaper.
[[nodiscard]] std::shared_ptr<void> allocate_zeroed(std::size_t bytes);

/// A fixed number of values in memory that its copies share: a buffer, or part of a mapped file.
template <typename T>
class Array : public std::span<T> {
 public:
  Array() = default;
  Array(std::span<T> values, std::shared_ptr<const void> owner)
      : std::span<T>(values), owner_(std::move(owner)) {}

  /// `size` zeros.
  explicit Array(std::size_t size)
    requires(!std::is_const_v<T>)
  {
    const std::shared_ptr<void> memory = allocate_zeroed(size * sizeof(T));
    *this = Array({static_cast<T*>(memory.get()), size}, memory);
  }

  Array(std::vector<std::remove_const_t<T>> values) {
    const auto held = std::make_shared<decltype(values)>(std::move(values));
    *this = Array(*held, held);
  }

  template <typename Writable>
    requires std::is_same_v<T, const Writable>
  Array(const Array<Writable>& other) : Array(other, other.owner()) {}

  [[nodiscard]] const std::shared_ptr<const void>& owner() const { return owner_; }

 private:
  std::shared_ptr<const void> owner_;
};

}  // namespace sang
