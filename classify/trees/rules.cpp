#include "classify/trees/rules.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "classify/tables/transpose.h"
#include "classify/trees/pruning.h"
#include "index/data/parallel.h"

namespace sang::trees {
namespace {

// The work is leaves times rows, and this much takes some seconds.
constexpr double kMostWork = 1e8;

std::size_t count_leaves(const Node& node) {
  std::size_t leaves = node.is_leaf() ? 1 : 0;
  for (const Node& child : node.children) leaves += count_leaves(child);
  return leaves;
}

struct Paths {
  void add(const Node& node, std::vector<std::uint32_t>& path) {
    if (node.is_leaf() && !path.empty()) found.rules.push_back({path, node.mix.commonest().label});
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      const auto [at, is_new] = numbers.try_emplace(Branch(node.split, i), numbers.size());
      if (is_new) found.branches.push_back(at->first);
      path.push_back(at->second);
      add(node.children[i], path);
      path.pop_back();
    }
  }

  RuleSet found;
  std::map<Branch, std::uint32_t> numbers;
};

std::vector<CaseSet> failures(const std::vector<Branch>& branches, const Dataset& data,
                              const Cases& cases, const Context& context) {
  const SparseMatrix columns = transpose(data);
  std::vector<CaseSet> fails(branches.size(), CaseSet(cases.size()));
  parallel_for(context, branches.size(), [&](std::size_t number, unsigned) {
    const std::vector<float> values = dense_row(columns, branches[number].column);
    for (std::size_t i = 0; i < cases.size(); ++i)
      fails[number][i] = !branches[number].holds(values[cases[i].row]);
  });
  return fails;
}

// Drops one condition at a time, the one that helps most, while the expected error does not rise.
void simplify(Rule& rule, std::span<const CaseSet> fails, const Cases& cases,
              const Pessimist& pessimist) {
  struct Count {
    double cases = 0;
    double wrong = 0;
  };
  struct Failed {
    std::uint32_t count = 0;
    std::uint32_t positions = 0;  // Their exclusive or, so the position itself once one is left.
  };
  std::vector<Failed> failed(cases.size());
  std::vector<std::uint32_t> kept;
  for (std::uint32_t position = 0; position < rule.conditions.size(); ++position) {
    for_each_in(fails[rule.conditions[position]], [&](std::size_t i) {
      failed[i] = {failed[i].count + 1, failed[i].positions ^ position};
    });
    kept.push_back(position);
  }

  Count met;
  std::vector<Count> barred_only_by(kept.size());
  rule.meets.resize(cases.size());
  const auto file = [&](std::size_t i) {
    if (failed[i].count > 1) return;
    rule.meets[i] = failed[i].count == 0;
    Count& count = failed[i].count == 0 ? met : barred_only_by[failed[i].positions];
    count = {count.cases + 1, count.wrong + (cases[i].label != rule.label ? 1 : 0)};
  };
  for (std::size_t i = 0; i < cases.size(); ++i) file(i);

  const auto rate_with = [&](Count more) {
    const double size = met.cases + more.cases;
    return size > 0 ? pessimist.errors(size, met.wrong + more.wrong) / size : 1;
  };
  while (kept.size() > 1) {
    std::vector<double> rates(kept.size());
    for (std::size_t i = 0; i < kept.size(); ++i) rates[i] = rate_with(barred_only_by[kept[i]]);
    const std::size_t best = std::ranges::min_element(rates) - rates.begin();
    if (rates[best] > rate_with({})) break;
    for_each_in(fails[rule.conditions[kept[best]]], [&](std::size_t i) {
      failed[i] = {failed[i].count - 1, failed[i].positions ^ kept[best]};
      file(i);
    });
    kept.erase(kept.begin() + best);
  }
  for (std::uint32_t& position : kept) position = rule.conditions[position];
  rule.conditions = kept;
  rule.expected_error = rate_with({});
}

}  // namespace

RuleSet derive_rules(const Node& root, const Dataset& data, double confidence,
                     const Context& context) {
  const Cases cases = cases_of(data);
  if (const std::size_t leaves = count_leaves(root); leaves > kMostWork / cases.size()) {
    throw Error(
        fmt::format("a tree of {} leaves on {} rows is too large to turn into rules. Grow a "
                    "smaller one, with --set depth=8 or a higher min-leaf.",
                    leaves, data.size()));
  }
  Paths paths;
  std::vector<std::uint32_t> path;
  paths.add(root, path);
  auto& [branches, rules] = paths.found;
  const std::vector<CaseSet> fails = failures(branches, data, cases, context);
  const Pessimist pessimist(confidence);
  parallel_for(context, rules.size(), [&](std::size_t i, unsigned) {
    context.throw_if_cancelled();
    Rule& rule = paths.found.rules[i];
    simplify(rule, fails, cases, pessimist);
    // Each condition is one of the tree's, and their order says nothing.
    for (std::size_t n = 1; n <= rule.conditions.size(); ++n)
      rule.bits += std::log2(fails.size()) - std::log2(n);
  });

  std::set<std::pair<std::uint32_t, std::set<std::uint32_t>>> seen;
  std::erase_if(rules, [&](const Rule& rule) {
    return !seen.insert({rule.label, {rule.conditions.begin(), rule.conditions.end()}}).second;
  });
  return {std::move(branches),
          order_rules(std::move(rules), cases, data.label_names.size(), context)};
}

}  // namespace sang::trees
