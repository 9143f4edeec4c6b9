#include "index/data/terms.h"

#include <algorithm>
#include <utility>

namespace sang {

HashVector Terms::hash_vector(const SparseRow& counts) const {
  const std::size_t first_term = table ? table->size() : 0;
  HashVector vector{.marks = {counts.marks.begin(), counts.marks.end()}};
  const auto is_term = [&](std::uint32_t column) { return column >= first_term; };
  vector.hashes.resize(std::ranges::partition_point(counts.columns, is_term) -
                       counts.columns.begin());
  vector.words.resize(words_in(counts));
  for (std::size_t i = 0; i < vector.hashes.size(); ++i)
    vector.hashes[i] = hashes[counts.columns[i]];
  for (std::size_t i = 0; i < vector.words.size(); ++i)
    vector.words[i] = words[parts[counts.columns[i]][0]];
  vector.counts.assign(counts.values.begin(), counts.values.begin() + vector.hashes.size());
  if (table) {
    thread_local std::vector<float> values;
    table->read(counts, values);
    vector.cells = table->cells_of(values);
  }
  return vector;
}

Terms Terms::after(const std::vector<std::string>& names) const {
  const Array<TermHash> all_hashes(names.size() + size());
  const Array<Parts> all_parts(names.size() + size());
  StringTable::Builder all_words;
  for (std::size_t word = 0; word < words.size(); ++word) all_words.add(words[word]);
  for (std::size_t i = 0; i < names.size(); ++i) {
    all_hashes[i] = word_hash("=" + names[i]);  // No word begins so.
    all_parts[i] = {static_cast<std::uint32_t>(all_words.size()), kAbsent};
    all_words.add(names[i]);
  }
  std::ranges::copy(hashes, all_hashes.begin() + names.size());
  std::ranges::copy(parts, all_parts.begin() + names.size());
  return {all_hashes, all_parts, StringTable(std::move(all_words)), diacritics};
}

}  // namespace sang
