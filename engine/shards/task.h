#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "index/data/archive.h"
#include "sang/shards.h"

namespace sang::shards {

using Pieces = std::vector<Piece>;
using Writing = std::function<void(ArchiveWriter&)>;

[[nodiscard]] std::string written(const Writing& write);
/// Copies `bytes`, so that their arrays are aligned.
[[nodiscard]] ArchiveReader reader_of(std::string_view bytes);
[[nodiscard]] Pieces one_piece(const Writing& write, std::size_t address = 0);

/// All machines have one version of sang, so plain values go as they lie in memory.
template <typename T>
  requires std::is_trivially_copyable_v<T>
void write_values(ArchiveWriter& archive, std::span<const T> values) {
  archive.array(Array<const T>(values, nullptr));
}
template <typename T>
void write_value(ArchiveWriter& archive, const T& value) {
  write_values<T>(archive, {&value, 1});
}
template <typename T>
[[nodiscard]] T read_value(ArchiveReader& archive) {
  return archive.array<T>().front();
}

/// Which of `count` equal ranges has `hash`.
[[nodiscard]] inline std::size_t part_for(std::uint64_t hash, std::size_t count) {
  return (static_cast<__uint128_t>(hash) * count) >> 64;
}

/// Which of `count` parts adds up a term. A `TermTable` goes by the high bits, so this does not.
[[nodiscard]] inline std::size_t bucket_for(std::uint64_t hash, std::size_t count) {
  return part_for(std::rotl(hash, 32), count);
}

/// A list, and the number of the part that sends it.
template <typename T>
[[nodiscard]] std::string signed_list(std::span<const T> list, std::size_t sender) {
  return written([&](ArchiveWriter& archive) {
    archive.number(sender);
    write_values(archive, list);
  });
}

/// A piece for each list that is not empty, addressed by its position.
template <typename T>
[[nodiscard]] Pieces scattered(const std::vector<std::vector<T>>& lists, std::size_t sender) {
  Pieces pieces;
  for (std::size_t address = 0; address < lists.size(); ++address) {
    if (!lists[address].empty())
      pieces.push_back({address, signed_list<T>(lists[address], sender)});
  }
  return pieces;
}

/// One of those lists, on arrival.
template <typename T>
struct Received {
  explicit Received(std::string_view piece) {
    ArchiveReader archive = reader_of(piece);
    sender = archive.number<std::size_t>();
    values = archive.array<T>();
  }
  std::size_t sender;
  Array<const T> values;
};

/// What a step is given on an executor.
struct Task {
  ArchiveReader request;
  std::size_t part;
  const std::vector<std::vector<std::string_view>>& inputs;
  const Context& context;
};
using Step = Pieces (*)(Task& task);

// Every step. Each lies beside the code that asks for it, and has a line in task.cpp.
Pieces take_census(Task& task);
Pieces add_censuses(Task& task);
Pieces deal_documents(Task& task);
Pieces survey_terms(Task& task);
Pieces add_syllables(Task& task);
Pieces ask_ranks(Task& task);
Pieces answer_ranks(Task& task);
Pieces draw_sample(Task& task);
Pieces rehearse_on_sample(Task& task);
Pieces count_terms(Task& task);
Pieces add_terms(Task& task);
Pieces choose_terms(Task& task);
Pieces weigh_rows(Task& task);
Pieces tally_rows(Task& task);
Pieces add_tallies(Task& task);
Pieces ascend_rows(Task& task);
Pieces add_changes(Task& task);
Pieces index_rows(Task& task);
Pieces weigh_queries(Task& task);
Pieces search_rows(Task& task);
Pieces merge_neighbors(Task& task);

/// The driver's side of the steps.
class Driver {
 public:
  explicit Driver(Executors& executors) : executors_(&executors) {}

  [[nodiscard]] Parts map(Step step, const std::vector<Parts>& inputs,
                          const Writing& request = {}) const;
  [[nodiscard]] Parts exchange(Parts input, std::size_t count) const {
    return {executors_->exchange(input.collection, count), count};
  }
  [[nodiscard]] Parts cross(Parts left, Parts right) const {
    return {executors_->cross(left.collection, right.collection), left.count * right.count};
  }
  [[nodiscard]] Parts kept(Parts parts) const {
    executors_->keep(parts.collection);
    return parts;
  }
  void release(Parts parts) const { executors_->release(parts.collection); }

  /// The first piece of each part.
  [[nodiscard]] Parts firsts(Parts input) const;
  /// Makes one piece of all, a few at a time and in order, so that no machine holds many. Each part
  /// has one piece, and `combine` gives one for several.
  [[nodiscard]] ArchiveReader fold(Step combine, Parts input, const Writing& request = {}) const;
  /// The one piece that `input` has.
  [[nodiscard]] ArchiveReader fetch(Parts input) const;

 private:
  Executors* executors_;
};

}  // namespace sang::shards
