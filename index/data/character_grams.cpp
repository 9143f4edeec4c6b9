#include "index/data/character_grams.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

namespace sang {

std::vector<Gram> character_grams(std::span<const std::string_view> words) {
  constexpr std::size_t kShortest = 1;
  constexpr std::size_t kLongest = 5;
  // So that no n-gram is taken for a word. With a small seed, XXH3 gives a text of up to three
  // bytes the hash of another such text.
  constexpr std::uint64_t kSeed = 0x9E3779B97F4A7C15;
  std::vector<TermHash> hashes;
  std::string padded;
  std::vector<std::size_t> edges;
  for (const std::string_view word : words) {
    padded.assign(" ").append(word).append(" ");
    edges.clear();
    for (std::size_t at = 0; at <= padded.size(); ++at) {
      if ((padded[at] & 0xC0) != 0x80) edges.push_back(at);
    }
    for (std::size_t length = kShortest; length <= kLongest; ++length) {
      for (std::size_t i = 0; i + length < edges.size(); ++i) {
        const std::string_view gram(&padded[edges[i]], edges[i + length] - edges[i]);
        if (gram != " ") hashes.push_back(hash_bytes(gram, kSeed) | 1);
      }
    }
  }
  std::ranges::sort(hashes);
  std::vector<Gram> grams;
  for (const TermHash hash : hashes) {
    if (grams.empty() || grams.back().hash != hash) grams.push_back({hash, 0});
    ++grams.back().count;
  }
  return grams;
}

Dataset with_character_grams(const Dataset& counts) {
  // Only the columns in use are kept, as the rows may be a small sample.
  std::unordered_map<TermHash, std::uint32_t> numbers;
  std::vector<TermHash> hashes;
  std::vector<Terms::Parts> parts;
  std::vector<std::uint64_t> offsets{0};
  std::vector<std::uint32_t> columns;
  std::vector<float> values;
  const auto add = [&](TermHash hash, Terms::Parts of_term, float count) {
    const auto [entry, is_new] = numbers.try_emplace(hash, hashes.size());
    if (is_new) {
      hashes.push_back(hash);
      parts.push_back(of_term);
    }
    columns.push_back(entry->second);
    values.push_back(count);
  };
  const Terms& terms = *counts.terms;
  for (const SparseRow& row : counts.rows) {
    const HashVector vector = terms.hash_vector(row);
    for (std::size_t i = 0; i < row.size(); ++i)
      add(vector.hashes[i], terms.parts[row.columns[i]], row.values[i]);
    for (const auto [hash, count] : character_grams(vector.words))
      add(hash, {kAbsent, kAbsent}, count);
    offsets.push_back(columns.size());
  }

  Dataset result =
      counts.with_rows({std::move(offsets), std::move(columns), std::move(values), hashes.size()});
  for (std::size_t row = 0; row < counts.size(); ++row)
    result.rows[row].marks = counts.rows[row].marks;
  result.storage = std::make_shared<std::array<std::shared_ptr<const void>, 2>>(
      std::array{result.storage, counts.storage});
  result.terms = std::make_shared<Terms>(
      Terms{std::move(hashes), std::move(parts), terms.words, terms.diacritics});
  return result;
}

}  // namespace sang
