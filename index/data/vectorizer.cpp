#include "index/data/vectorizer.h"

#include <algorithm>

#include "index/data/character_grams.h"
#include "index/data/table_encoder.h"

namespace sang {

Vectorizer::Vectorizer(const Terms& features, Weigher weigher, bool character_grams)
    : Vectorizer(features.hashes, features.diacritics, std::move(weigher), character_grams) {}

Vectorizer::Vectorizer(std::span<const TermHash> features, Diacritics diacritics, Weigher weigher,
                       bool character_grams)
    : vocabulary_(features.size()),
      diacritics_(std::move(diacritics)),
      weigher_(std::move(weigher)),
      character_grams_(character_grams) {
  vocabulary_.insert_all(features);
}

Vectorizer::Vectorizer(ArchiveReader& archive)
    : vocabulary_(archive),
      diacritics_(archive),
      weigher_(archive),
      character_grams_(archive.number<std::uint8_t>() != 0) {}

void Vectorizer::save(ArchiveWriter& archive) const {
  vocabulary_.save(archive);
  diacritics_.save(archive);
  weigher_.save(archive);
  archive.number<std::uint8_t>(character_grams_ ? 1 : 0);
}

std::vector<Heading> Vectorizer::headings() const {
  return table() != nullptr ? table()->schema().headings() : std::vector<Heading>();
}

const HashVector& Vectorizer::restore(const HashVector& typed, HashVector& restored) const {
  // Features are numbered by falling frequency, so their numbers are their ranks.
  const auto rank = [&](auto hashes, auto ranks) { vocabulary_.look_up(hashes, ranks); };
  return diacritics_.restore(typed, rank, restored);
}

float Vectorizer::vectorize(const HashVector& terms, RowBuffer& vector) const {
  vector.columns.resize(terms.hashes.size());
  vocabulary_.look_up(terms.hashes, vector.columns.data());
  vector.values.assign(terms.counts.begin(), terms.counts.end());
  if (character_grams_) {
    for (const auto [hash, count] : character_grams(terms.words)) {
      vector.columns.push_back(vocabulary_.look_up(hash));
      vector.values.push_back(count);
    }
  }
  add_marks(vector.values, terms.marks, weigher_.places());

  std::uint32_t present = 0;
  std::uint32_t known = 0;
  for (std::size_t i = 0; i < (character_grams_ ? vector.values.size() : terms.words.size()); ++i) {
    const std::uint32_t counts = vector.values[i] > 0 ? 1 : 0;
    present += counts;
    known += vector.columns[i] != kAbsent ? counts : 0;
  }
  weigher_.weigh(vector, {});
  if (table() != nullptr) {
    table()->append(terms.cells, vector);
    if (present == 0) return 1;
  }
  return static_cast<float>(known) / static_cast<float>(std::max(present, 1U));
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> Vectorizer::origins(
    const HashVector& terms) const {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> origins;
  for (std::uint32_t term = 0; term < terms.hashes.size(); ++term) {
    origins.emplace_back(vocabulary_.look_up(terms.hashes[term]), term);
    if (!character_grams_ || term >= terms.words.size()) continue;
    for (const Gram gram : character_grams({&terms.words[term], 1}))
      origins.emplace_back(vocabulary_.look_up(gram.hash), term);
  }
  std::erase_if(origins, [](const auto& origin) { return origin.first == kAbsent; });
  std::ranges::sort(origins);
  return origins;
}

}  // namespace sang
