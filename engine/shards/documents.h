#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/shards/task.h"
#include "index/data/corpus.h"

namespace sang::shards {

/// One analyzed document, as a view of a piece. A piece is any number of them end to end.
struct Packed {
  enum class Kind : std::uint8_t { written, bare, unreadable };

  std::string_view whole;
  Kind kind;
  std::uint64_t fingerprint;
  std::size_t terms;
  std::string_view name;    ///< Its label, or its id.
  std::string_view vector;  ///< As it is stored. If it is unreadable, the cause.
};
[[nodiscard]] std::vector<Packed> unpack(std::span<const std::string_view> pieces);

/// Reads `documents`, which must outlive it. Those that are alike go by name.
[[nodiscard]] CorpusSource source_of(const std::vector<Packed>& documents, bool names_are_labels);

/// How much there is.
struct Census {
  struct Totals {
    std::size_t documents = 0;
    std::size_t bare = 0;
    std::size_t terms = 0;
    std::size_t unreadable = 0;
  };
  struct Label {
    std::size_t documents = 0;
    std::uint64_t least_fingerprint = UINT64_MAX;
  };
  Totals totals;
  std::string cause;  ///< Why the first unreadable one is.
  std::map<std::string, Label, std::less<>> labels;

  /// Tells `context` of the unreadable ones.
  [[nodiscard]] static Census of(const Driver& driver, Parts packed, bool names_are_labels,
                                 const Context& context);
  /// As `Validation::cost_of`.
  [[nodiscard]] std::size_t cost() const;
  [[nodiscard]] std::vector<std::string> label_names() const;
};

/// Deals documents into shards by their fingerprints: the shards end to end have the order of one
/// machine's rows, and each is a fair sample, however the documents came. Zero `shards` goes by
/// their size.
[[nodiscard]] Parts deal(const Driver& driver, Parts packed, const Census& census,
                         std::size_t shards);

}  // namespace sang::shards
