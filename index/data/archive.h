#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "index/data/array.h"
#include "sang/error.h"

namespace sang {

/// Arrays begin on a cache line, so that a mapped archive is used where it lies.
inline constexpr std::size_t kArchiveAlignment = 64;

/// Writes values one after another, for `ArchiveReader` to read in the same order.
class ArchiveWriter {
 public:
  explicit ArchiveWriter(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}

  template <typename T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void number(T value) {
    write({reinterpret_cast<const char*>(&value), sizeof value});
  }

  void text(std::string_view text) {
    number<std::uint64_t>(text.size());
    write(text);
  }

  void texts(const std::vector<std::string>& texts) {
    number<std::uint64_t>(texts.size());
    for (const std::string& each : texts) text(each);
  }

  template <typename T>
  void array(const Array<const T>& values) {
    number<std::uint64_t>(values.size());
    write(std::string(-size_ % kArchiveAlignment, '\0'));
    write({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
  }

 private:
  void write(std::string_view bytes) {
    sink_(bytes);
    size_ += bytes.size();
  }

  std::function<void(std::string_view)> sink_;
  std::size_t size_ = 0;
};

/// Arrays are not copied: they keep the archive's memory alive.
class ArchiveReader {
 public:
  explicit ArchiveReader(Array<const char> bytes) : bytes_(std::move(bytes)) {}

  template <typename T>
  [[nodiscard]] T number() {
    T value;
    std::memcpy(&value, take(1, sizeof value), sizeof value);
    return value;
  }

  [[nodiscard]] std::string text() {
    const auto size = number<std::uint64_t>();
    return {take(size, 1), size};
  }

  [[nodiscard]] std::vector<std::string> texts() {
    std::vector<std::string> texts;
    for (auto left = number<std::uint64_t>(); left > 0; --left) texts.push_back(text());
    return texts;
  }

  template <typename T>
  [[nodiscard]] Array<const T> array() {
    const auto size = number<std::uint64_t>();
    take(-position_ % kArchiveAlignment, 1);
    return {{reinterpret_cast<const T*>(take(size, sizeof(T))), size}, bytes_.owner()};
  }

 private:
  const char* take(std::size_t count, std::size_t width) {
    if (count > (bytes_.size() - position_) / width) throw Error("it ends too soon");
    return bytes_.data() + std::exchange(position_, position_ + count * width);
  }

  Array<const char> bytes_;
  std::size_t position_ = 0;
};

}  // namespace sang
