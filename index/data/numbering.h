#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "index/data/terms.h"
#include "ingest/hash_vector.h"

namespace sang {

/// The terms of some rows that had no column when those rows were read.
struct Newcomers {
  struct Term {
    TermHash hash;
    std::uint32_t* column;  ///< Where its row awaits it.
    /// For a pair, how far before `column` its words' are. For a word, its place in `spellings`.
    std::uint32_t first;
    std::uint32_t second : 31;
    bool is_pair : 1;
  };
  std::vector<Term> terms;
  std::string spellings;
};

/// Gives each distinct term a column. Nine terms in ten are known already, so all threads look
/// them up, and then one admits the rest.
class Numbering {
 public:
  /// Writes the columns that are known, and notes the rest. Many threads may do this at once.
  void look_up(const HashVector& vector, std::span<std::uint32_t> columns, Newcomers& fresh) const;
  /// Writes the columns that `fresh` awaits, and empties it.
  void admit(Newcomers& fresh);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const TermTable& table() const { return table_; }
  /// Shows `visit` the column, hash and spelling of each word.
  void for_each_word(auto visit) const {
    for (std::uint32_t column = 0; column < size_; ++column) {
      if (parts_[column][1] == kAbsent) visit(column, hashes_[column], words_[parts_[column][0]]);
    }
  }

  [[nodiscard]] Terms finish(Diacritics diacritics) &&;

 private:
  void make_room(std::size_t terms);

  TermTable table_;
  Array<TermHash> hashes_;
  Array<Terms::Parts> parts_;  // Until the end, a pair names the columns of its words.
  StringTable::Builder words_;
  std::uint32_t size_ = 0;
};

}  // namespace sang
