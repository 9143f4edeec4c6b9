#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "index/data/archive.h"

namespace sang {

/// Numbered lists, end to end, that can be used from a mapped archive. Each is seen as a `View`.
template <typename View>
class ListTable {
  using Element = typename View::value_type;

 public:
  class Builder {
   public:
    void add(View list) {
      elements_.append_range(list);
      offsets_.push_back(elements_.size());
    }
    [[nodiscard]] std::size_t size() const { return offsets_.size() - 1; }
    [[nodiscard]] View operator[](std::size_t i) const {
      return {elements_.data() + offsets_[i], offsets_[i + 1] - offsets_[i]};
    }

   private:
    friend ListTable;
    std::vector<Element> elements_;
    std::vector<std::uint64_t> offsets_{0};
  };

  explicit ListTable(Builder builder)
      : elements_(std::move(builder.elements_)), offsets_(std::move(builder.offsets_)) {}
  explicit ListTable(const std::vector<std::vector<Element>>& lists)
      : ListTable([&] {
          Builder builder;
          for (const auto& list : lists) builder.add(list);
          return builder;
        }()) {}
  explicit ListTable(ArchiveReader& archive)
      : elements_(archive.array<Element>()), offsets_(archive.array<std::uint64_t>()) {}

  void save(ArchiveWriter& archive) const {
    archive.array(elements_);
    archive.array(offsets_);
  }

  [[nodiscard]] std::size_t size() const { return offsets_.size() - 1; }
  [[nodiscard]] View operator[](std::size_t i) const {
    return {elements_.data() + offsets_[i], offsets_[i + 1] - offsets_[i]};
  }

 private:
  Array<const Element> elements_;
  Array<const std::uint64_t> offsets_;
};

using StringTable = ListTable<std::string_view>;
using LabelTable = ListTable<std::span<const std::uint32_t>>;

}  // namespace sang
