#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "sang/error.h"

namespace sang {

/// Appends to a stored value, for `ByteReader` to read in the same order.
class ByteWriter {
 public:
  explicit ByteWriter(std::string& out) : out_(out) {}

  /// Seven bits a byte, lowest first.
  void number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) out_ += static_cast<char>(value | 0x80);
    out_ += static_cast<char>(value);
  }

  void hash(std::uint64_t value) { std::memcpy(extend(sizeof value), &value, sizeof value); }

  void text(std::string_view text) {
    number(text.size());
    out_ += text;
  }

  void texts(const std::vector<std::string>& texts) {
    number(texts.size());
    for (const std::string& each : texts) text(each);
  }

  /// Makes room for `size` bytes, which the caller fills.
  char* extend(std::size_t size) {
    out_.resize(out_.size() + size);
    return out_.data() + out_.size() - size;
  }

 private:
  std::string& out_;
};

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] std::uint64_t number() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<std::uint8_t>(take(1)[0]);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) break;
    }
    return value;
  }

  [[nodiscard]] std::uint64_t hash() {
    std::uint64_t value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  [[nodiscard]] std::string_view text() { return take(number()); }

  [[nodiscard]] std::vector<std::string> texts() {
    std::vector<std::string> texts;
    for (std::uint64_t left = number(); left > 0; --left) texts.emplace_back(text());
    return texts;
  }

  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  [[nodiscard]] std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw Error("a record in the database is damaged");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

 private:
  std::string_view rest_;
};

}  // namespace sang
