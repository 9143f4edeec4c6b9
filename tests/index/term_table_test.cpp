#include "index/data/term_table.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "tests/fixtures/datasets.h"

namespace sang::test {
namespace {

// With `high_bits` fixed, every term wants the same bucket.
void expect_to_agree_with_a_map(std::size_t size, TermHash high_bits) {
  std::mt19937_64 random(size);
  const auto any_hash = [&] {
    return high_bits | (high_bits == 0 ? random() : random() >> 16) | 1;
  };
  TermTable table(size);
  std::map<TermHash, std::uint32_t> numbers;
  for (std::uint32_t number = 0; number < size; ++number) {
    const TermHash hash = any_hash();
    numbers[hash] = number;
    ASSERT_EQ(table.insert(hash, number), number);
  }
  for (const auto& [hash, number] : numbers) ASSERT_EQ(table.insert(hash, 0), number);

  ArchiveReader archive = reader_of(saved(table));
  const TermTable loaded(archive);
  for (const auto& [hash, number] : numbers) ASSERT_EQ(loaded.look_up(hash), number);
  for (int i = 0; i < 1000; ++i) ASSERT_EQ(loaded.look_up(any_hash()), kAbsent);
}

TEST(TermTable, AFullOneKnowsEachTermAndNoOther) {
  for (const std::size_t size : {0, 1, 3, 4, 5, 6, 7, 10, 33, 5000})
    expect_to_agree_with_a_map(size, 0);
}

TEST(TermTable, TermsThatCrowdTheLastBucketGoOnToTheFirst) {
  expect_to_agree_with_a_map(200, TermHash{0xFFFF} << 48);
}

}  // namespace
}  // namespace sang::test
