#include <gtest/gtest.h>

#include <bit>
#include <random>

#include "classify/associations/associations.h"
#include "classify/network/network.h"
#include "classify/recipe.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/textbook.h"

namespace sang::test {
namespace {

// The odds of the first label against the second.
double odds(const TrainOptions& options, const std::string& csv, const Dense& row) {
  Dense scores(2);
  Recipe(options).fit(table_of(csv), {})->score(sparse({row})[0], scores);
  return std::exp(scores[0] - scores[1]);
}

// Mitchell (1997), section 6.9.1: sunny, cool, high and strong.
TEST(ColumnBayes, GivesTheTextbooksOdds) {
  const Dense day{0, 2, 0, 1};
  const double likelihoods = (3. / 5 * 1 / 5 * 4 / 5 * 3 / 5) / (2. / 9 * 3 / 9 * 3 / 9 * 3 / 9);
  EXPECT_NEAR(odds({"nb", {{"smoothing", "none"}}}, kPlayTennis, day), likelihoods * 5 / 9, 1e-3);
  EXPECT_NEAR(odds({"nb", {{"smoothing", "none"}, {"priors", "uniform"}}}, kPlayTennis, day),
              likelihoods, 1e-3);
}

TEST(ColumnBayes, SmoothsAndPassesOverMissingValues) {
  const Dense overcast{1, NAN, NAN, NAN};
  EXPECT_NEAR(odds({"nb"}, kPlayTennis, overcast), (5. / 9) * (1. / 8) / (5. / 12), 1e-4);
  EXPECT_NEAR(odds({"nb", {{"smoothing", "m-estimate"}, {"m", "6"}}}, kPlayTennis, overcast),
              (5. / 9) * (2. / 11) / (6. / 15), 1e-4);
}

TEST(ColumnBayes, FitsANormalCurveToEachLabelsNumbers) {
  const double of_a = std::exp(-0.5 * 2 * 2) / 1;
  const double of_b = std::exp(-0.5 * 1.5 * 1.5) / 2;
  EXPECT_NEAR(odds({"nb"}, "x,label\n-1,a\n0,a\n1,a\n3,b\n5,b\n7,b\n", {2}), of_a / of_b, 1e-4);
}

TEST(BayesNetwork, LearnsAnExclusiveOrThatNaiveBayesCannot) {
  std::string csv = "noise,x,y,label\n";
  for (int i = 0; i < 40; ++i) {
    for (const char* rest : {"p,p,same\n", "p,q,other\n", "q,p,other\n", "q,q,same\n"})
      csv += (i % 2 == 0 ? "m," : "n,") + std::string(rest);
  }
  EXPECT_NEAR(odds({"nb"}, csv, {0, 1, 1}), 1, 1e-4);
  EXPECT_NEAR(odds({"bayesnet"}, csv, {0, 1, 1}), 42.5 / 2.5, 1e-3);
  EXPECT_NEAR(odds({"bayesnet"}, csv, {0, 0, 1}), 2.5 / 42.5, 1e-3);
  EXPECT_NEAR(odds({"bayesnet"}, csv, {0, NAN, 1}), 1, 1e-3);
}

TEST(Network, StepsByTheGradientThatFiniteDifferencesGive) {
  std::mt19937_64 random(1);
  Network network(std::vector<std::size_t>{4, 5, 3, 3}, 0.3F, random);
  const SparseMatrix rows = sparse({{0.5, 0, -1, 2}});
  const std::vector<std::uint32_t> labels{1};
  Network::Signals signals;
  Network stepped = network;
  stepped.learn(rows[0], labels, {1, 1}, signals);

  const auto check = [&](float& weight, float after) {
    constexpr float kNudge = 0.004F;
    const float before = weight;
    const auto loss_at = [&](float value) {
      weight = value;
      network.forward(rows[0], signals);
      weight = before;
      double total = 0;
      for (const double score : signals.outputs.back()) total += std::exp(score);
      return std::log(total) - signals.outputs.back()[1];
    };
    EXPECT_NEAR(before - after,
                (loss_at(before + kNudge) - loss_at(before - kNudge)) / (2 * kNudge), 2e-4);
  };
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    auto& [weights, bias] = network.layers[i];
    for (int j = 0; j < weights.size(); ++j) check(weights(j), stepped.layers[i].weights(j));
    for (int j = 0; j < bias.size(); ++j) check(bias(j), stepped.layers[i].bias(j));
  }
}

TEST(Associations, EqualABruteForceCount) {
  constexpr unsigned kItems = 8;
  std::mt19937 random(1);
  std::vector<unsigned> baskets(60);
  std::vector<Dense> rows;
  for (unsigned& basket : baskets) {
    basket = (random() | random()) % (1U << kItems);
    Dense& row = rows.emplace_back();
    for (unsigned item = 0; item < kItems; ++item) row.push_back(basket >> item & 1);
  }
  Dataset data = dataset(rows, std::vector<std::uint32_t>(rows.size()));
  std::ranges::fill(data.labels, std::vector<std::uint32_t>());
  const auto count = [&](unsigned set) -> double {
    return std::ranges::count_if(baskets, [&](unsigned basket) { return (basket & set) == set; });
  };
  const auto set_of = [](const Strings& names) {
    unsigned set = 0;
    for (const std::string& name : names) set |= 1U << std::stoi(name.substr(1));
    return set;
  };

  for (const int longest : {3, 8}) {
    std::set<std::pair<unsigned, unsigned>> expected;
    for (unsigned both = 1; both < 1U << kItems; ++both) {
      if (count(both) < 12 || std::popcount(both) > longest) continue;
      for (unsigned when = (both - 1) & both; when != 0; when = (when - 1) & both) {
        if (5 * count(both) >= 3 * count(when)) expected.emplace(when, both ^ when);
      }
    }
    ASSERT_GT(expected.size(), 100U);
    double last = 1;
    for (const AssociationRule& rule :
         find_associations(data, "", {0.2, 0.6, static_cast<std::size_t>(longest)}, {})) {
      const unsigned when = set_of(rule.when);
      const unsigned then = set_of(rule.then);
      EXPECT_EQ(expected.erase({when, then}), 1U);
      EXPECT_DOUBLE_EQ(rule.support, count(when | then) / 60);
      EXPECT_DOUBLE_EQ(rule.confidence, count(when | then) / count(when));
      EXPECT_DOUBLE_EQ(rule.lift, rule.confidence / (count(then) / 60));
      EXPECT_LE(rule.confidence, std::exchange(last, rule.confidence));
    }
    EXPECT_TRUE(expected.empty());
  }
}

TEST(Associations, MillionsAreRefused) {
  for (const std::size_t items : {14, 200}) {
    const Dataset data = dataset({Dense(items, 1)}, {0});
    EXPECT_TRUE(
        is_wrong_usage([&] { return find_associations(data, "label", {}, {}); }, "--min-support"));
  }
}

}  // namespace
}  // namespace sang::test
