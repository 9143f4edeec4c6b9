#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "index/data/diacritics.h"
#include "index/data/list_table.h"
#include "index/data/sparse.h"
#include "index/data/table_schema.h"
#include "index/data/term_table.h"

namespace sang {

/// What the columns of a dataset of text stand for. Immutable.
struct Terms {
  /// The numbers in `words` of a pair's halves. A single word has `kAbsent` for its second.
  using Parts = std::array<std::uint32_t, 2>;

  Array<const TermHash> hashes;
  Array<const Parts> parts;
  StringTable words;
  Diacritics diacritics;
  /// What the first columns are, in raw counts that come from a table. It is not saved.
  std::shared_ptr<const TableSchema> table;

  [[nodiscard]] std::size_t size() const { return parts.size(); }
  [[nodiscard]] bool is_pair(std::size_t column) const { return parts[column][1] != kAbsent; }

  /// A row of raw counts has its words before its pairs.
  [[nodiscard]] std::size_t words_in(const SparseRow& counts) const {
    const std::size_t first_term = table ? table->size() : 0;
    const auto is_word = [&](std::uint32_t each) { return each >= first_term && !is_pair(each); };
    return std::ranges::partition_point(counts.columns, is_word) - counts.columns.begin();
  }

  [[nodiscard]] std::string spelling(std::size_t column) const {
    std::string text(words[parts[column][0]]);
    return is_pair(column) ? text.append(" ").append(words[parts[column][1]]) : text;
  }

  /// A row of raw counts as the vectorizer takes a document. Its pairs have no spellings.
  [[nodiscard]] HashVector hash_vector(const SparseRow& counts) const;

  /// These columns, after some that are no terms and have only `names`.
  [[nodiscard]] Terms after(const std::vector<std::string>& names) const;

  /// Just these columns, in this order.
  [[nodiscard]] Terms subset(std::span<const std::uint32_t> columns) const {
    const Array<TermHash> kept_hashes(columns.size());
    const Array<Parts> kept_parts(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      kept_hashes[i] = hashes[columns[i]];
      kept_parts[i] = parts[columns[i]];
    }
    return {kept_hashes, kept_parts, words, diacritics};
  }

  [[nodiscard]] static Terms load(ArchiveReader& archive) {
    return {archive.array<TermHash>(), archive.array<Parts>(), StringTable(archive),
            Diacritics(archive)};
  }

  void save(ArchiveWriter& archive) const {
    archive.array(hashes);
    archive.array(parts);
    words.save(archive);
    diacritics.save(archive);
  }
};

}  // namespace sang
