#include "index/data/parallel.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <vector>

namespace sang {
namespace {

constexpr std::size_t kInner = 2000;

TEST(Parallel, ALoopInsideALoopVisitsEachIndexOnceOnAKnownWorker) {
  constexpr std::size_t kOuter = 3;
  const unsigned workers = worker_count({});
  std::vector<int> visits(kOuter * kInner);
  parallel_for({}, kOuter, [&](std::size_t outer, unsigned) {
    parallel_for({}, kInner, [&](std::size_t inner, unsigned worker) {
      visits[outer * kInner + inner] += worker < workers ? 1 : 0;
    });
  });
  EXPECT_THAT(visits, testing::Each(1));
}

// A loop that gave up silently would leave its caller to go on with half of its results.
TEST(Parallel, AJobThatThrowsDoesNotCutAnothersLoopShort) {
  const auto count = [] {
    std::atomic<std::size_t> visits = 0;
    parallel_for({}, kInner, [&](std::size_t, unsigned) { ++visits; });
    EXPECT_EQ(visits, kInner);
  };
  const auto fail = [] { throw std::runtime_error("on purpose"); };
  for (int round = 0; round < 200; ++round)
    EXPECT_THROW(side_by_side({}, {count, fail}), std::runtime_error);
}

}  // namespace
}  // namespace sang
