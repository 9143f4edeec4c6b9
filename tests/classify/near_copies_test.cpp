#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <random>

#include "classify/review/review.h"
#include "index/data/features.h"
#include "tests/fixtures/datasets.h"

namespace sang::test {
namespace {

// Each is an earlier one with up to five of its 60 words changed, or else new.
std::vector<std::string> drafts(unsigned vocabulary) {
  std::mt19937 random(vocabulary);
  std::vector<std::vector<unsigned>> documents;
  std::vector<std::string> texts;
  while (texts.size() < 250) {
    std::vector<unsigned> words(60);
    if (texts.empty() || random() % 3 == 0) {
      for (unsigned& word : words) word = random() % (1 + random() % vocabulary);
    } else {
      words = documents[random() % documents.size()];
      for (unsigned left = 1 + random() % 5; left > 0; --left)
        words[random() % words.size()] = vocabulary + random() % vocabulary;
    }
    std::string& text = texts.emplace_back();
    for (const unsigned word : documents.emplace_back(words))
      text += "w" + std::to_string(word) + " ";
  }
  return texts;
}

std::vector<std::vector<std::uint32_t>> by_comparing_every_pair(const Dataset& counts) {
  const SparseMatrix vectors = Features::fit(counts, {}, {}).transform(counts, {});
  std::vector<std::uint32_t> group_of(counts.size());
  std::ranges::iota(group_of, 0);
  for (std::size_t a = 0; a < counts.size(); ++a) {
    std::vector<double> dense(vectors.column_count);
    for (std::size_t i = 0; i < vectors[a].size(); ++i)
      dense[vectors[a].columns[i]] = vectors[a].values[i];
    for (std::size_t b = 0; b < a; ++b) {
      double cosine = 0;
      for (std::size_t i = 0; i < vectors[b].size(); ++i)
        cosine += dense[vectors[b].columns[i]] * vectors[b].values[i];
      if (cosine >= 0.9) std::ranges::replace(group_of, +group_of[a], +group_of[b]);
    }
  }
  std::vector<std::vector<std::uint32_t>> groups(counts.size());
  for (std::uint32_t row = 0; row < counts.size(); ++row) groups[group_of[row]].push_back(row);
  std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
  return groups;
}

TEST(NearCopies, AreThoseThatComparingEveryPairFinds) {
  for (const unsigned vocabulary : {20, 300, 50'000}) {
    const Dataset counts = corpus_of(drafts(vocabulary)).counts;
    const auto expected = by_comparing_every_pair(counts);
    ASSERT_GT(expected.size(), 10);
    EXPECT_THAT(near_copies(counts, {}), testing::UnorderedElementsAreArray(expected));
  }
}

}  // namespace
}  // namespace sang::test
