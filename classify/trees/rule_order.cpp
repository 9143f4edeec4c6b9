#include <boost/math/special_functions/gamma.hpp>
#include <ranges>
#include <utility>

#include "classify/trees/rules.h"

namespace sang::trees {
namespace {

double bits_to_choose(double some, double of) {
  using boost::math::lgamma;
  return (lgamma(of + 1) - lgamma(some + 1) - lgamma(of - some + 1)) / std::log(2);
}

// Some of one label's rules, and the bits that they and their exceptions take.
class Description {
 public:
  explicit Description(const CaseSet& own)
      : own_(own), meetings_(own.size()), missed_(own.count()) {}

  // `change` is 1 to add the rule and -1 to take it out.
  void count(const Rule& rule, int change) {
    constexpr double kWeightOfRules = 0.5;  // Quinlan's, since conditions are partly redundant.
    bits_ += change * kWeightOfRules * rule.bits;
    for_each_in(rule.meets, [&](std::size_t i) {
      const bool was_met = meetings_[i] > 0;
      if (((meetings_[i] += change) > 0) == was_met) return;
      met_ += change;
      if (own_[i]) {
        missed_ -= change;
      } else {
        wrong_ += change;
      }
    });
  }

  [[nodiscard]] double bits() const {
    return bits_ + bits_to_choose(wrong_, met_) + bits_to_choose(missed_, own_.size() - met_);
  }

 private:
  const CaseSet& own_;
  std::vector<int> meetings_;
  double missed_;
  double met_ = 0;
  double wrong_ = 0;
  double bits_ = 0;
};

// Climbs down from all the rules, trying the worst first. Returns those kept, the best first.
std::vector<Rule> briefest(std::vector<Rule> rules, const CaseSet& own) {
  constexpr double kLeastSaving = 1e-6;
  std::ranges::stable_sort(rules, {}, &Rule::expected_error);
  Description description(own);
  for (const Rule& rule : rules) description.count(rule, 1);
  std::vector<int> flips(rules.size(), -1);
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (std::size_t i = rules.size(); i-- > 0;) {
      const double before = description.bits();
      description.count(rules[i], flips[i]);
      if (description.bits() < before - kLeastSaving) {
        flips[i] = -flips[i];
        has_changed = true;
      } else {
        description.count(rules[i], -flips[i]);
      }
    }
  }
  std::vector<Rule> kept;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    if (flips[i] < 0) kept.push_back(std::move(rules[i]));
  }
  return kept;
}

// Counts what each rule decides. Returns the worst of those that add errors, or decide nothing.
std::optional<std::size_t> count_and_find_worst(std::vector<Rule>& rules, const Cases& cases) {
  std::vector<std::size_t> deciders(cases.size());
  std::vector<std::ptrdiff_t> saved(rules.size());
  CaseSet once(cases.size());
  CaseSet twice(cases.size());
  for (std::size_t number = 0; number < rules.size(); ++number) {
    Rule& rule = rules[number];
    rule.rows = rule.errors = 0;
    for_each_in((rule.meets & once) - twice, [&](std::size_t i) {
      saved[deciders[i]] +=
          (rules[deciders[i]].label == cases[i].label) - (rule.label == cases[i].label);
    });
    for_each_in(rule.meets - once, [&](std::size_t i) {
      deciders[i] = number;
      ++rule.rows;
      rule.errors += cases[i].label != rule.label ? 1 : 0;
    });
    twice |= rule.meets & once;
    once |= rule.meets;
  }
  std::optional<std::size_t> worst;
  for (std::size_t i = 0; i + 1 < rules.size(); ++i) {
    const bool is_useless = saved[i] < 0 || rules[i].rows == 0;
    if (is_useless && (!worst || saved[i] < saved[*worst])) worst = i;
  }
  return worst;
}

}  // namespace

std::vector<Rule> order_rules(std::vector<Rule> rules, const Cases& cases, std::size_t labels,
                              const Context& context) {
  struct Group {
    CaseSet own;
    CaseSet meets;
    std::vector<Rule> rules;
  };
  const CaseSet none(cases.size());
  std::vector<Group> groups(labels, {none, none, {}});
  for (std::size_t i = 0; i < cases.size(); ++i) groups[cases[i].label].own.set(i);
  for (Rule& rule : rules) groups[rule.label].rules.push_back(std::move(rule));
  std::vector<Group*> waiting;
  for (Group& group : groups) {
    context.throw_if_cancelled();
    group.rules = briefest(std::move(group.rules), group.own);
    for (const Rule& rule : group.rules) group.meets |= rule.meets;
    if (!group.rules.empty()) waiting.push_back(&group);
  }

  std::vector<Rule> ordered;
  CaseSet left = ~none;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [&](const Group* group) {
      return ((group->meets & left) - group->own).count();
    });
    left -= (*next)->meets;
    ordered.append_range(std::views::as_rvalue((*next)->rules));
    waiting.erase(next);
  }
  const auto usual = std::ranges::max_element(groups, {}, [&](const Group& group) {
    return std::pair((group.own & left).count(), group.own.count());
  });
  ordered.push_back({{}, static_cast<std::uint32_t>(usual - groups.begin()), ~none});

  while (const std::optional<std::size_t> worst = count_and_find_worst(ordered, cases)) {
    context.throw_if_cancelled();
    ordered.erase(ordered.begin() + *worst);
  }
  return ordered;
}

}  // namespace sang::trees
