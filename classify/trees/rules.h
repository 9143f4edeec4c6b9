#pragma once

#include <boost/dynamic_bitset.hpp>
#include <cstdint>
#include <vector>

#include "classify/trees/branch.h"
#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang::trees {

/// A bit for each case.
using CaseSet = boost::dynamic_bitset<>;

void for_each_in(const CaseSet& cases, auto visit) {
  for (std::size_t i = cases.find_first(); i != CaseSet::npos; i = cases.find_next(i)) visit(i);
}

struct Rule {
  std::vector<std::uint32_t> conditions;  ///< Positions in `RuleSet::branches`.
  std::uint32_t label = 0;
  CaseSet meets;
  double expected_error = 0;  ///< A rate.
  double bits = 0;            ///< To write it down.
  std::size_t rows = 0;       ///< The cases that it decides, in its place in the order.
  std::size_t errors = 0;
};

struct RuleSet {
  std::vector<Branch> branches;
  std::vector<Rule> rules;  ///< In order. The last has no conditions.
};

/// Quinlan (1993), chapter 5: each leaf gives a rule, which loses the conditions that it is as good
/// without. Throws `Error` if the tree is too large.
[[nodiscard]] RuleSet derive_rules(const Node& root, const Dataset& data, double confidence,
                                   const Context& context);

/// Keeps the rules that describe each label most briefly, puts first the labels whose rules take
/// the fewest rows of others, and ends with a default.
[[nodiscard]] std::vector<Rule> order_rules(std::vector<Rule> rules, const Cases& cases,
                                            std::size_t labels, const Context& context);

}  // namespace sang::trees
