#include "classify/metrics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <tuple>

#include "classify/validation/curves.h"

namespace sang {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

struct Tally {
  std::size_t number = 0;
  // As the confusion matrix counts, with one label for each document.
  std::size_t in_row = 0;
  std::size_t in_column = 0;
  // As precision and recall count, with any number.
  std::size_t support = 0;
  std::size_t given = 0;
  std::size_t hits = 0;
};
using Tallies = std::map<std::string_view, Tally>;

Tallies tally_labels(const std::vector<Verdict>& verdicts) {
  const bool by_sets =
      std::ranges::any_of(verdicts, [](const Verdict& each) { return each.assigned.has_value(); });
  Tallies tallies;
  for (const Verdict& verdict : verdicts) {
    const auto give = [&](const std::string& label) {
      Tally& tally = tallies[label];
      ++tally.given;
      tally.hits += std::ranges::count(verdict.true_labels, label);
    };
    ++tallies[verdict.truth()].in_row;
    if (verdict.predicted) ++tallies[*verdict.predicted].in_column;
    if (by_sets) {
      for (const std::string& label : verdict.true_labels) ++tallies[label].support;
    } else {
      ++tallies[verdict.truth()].support;
    }
    if (verdict.assigned) {
      std::ranges::for_each(*verdict.assigned, give);
    } else if (verdict.predicted) {
      give(*verdict.predicted);
    }
  }
  for (std::size_t number = 0; auto& [label, tally] : tallies) tally.number = number++;
  return tallies;
}

void add_label_scores(const Tallies& tallies, Evaluation& result) {
  double all_hits = 0;
  double all_uses = 0;
  double labels_in_use = 0;  // Not one that only came top, and was never assigned or true.
  for (const auto& [label, tally] : tallies) {
    const std::size_t uses = tally.given + tally.support;
    result.labels.push_back({std::string(label), ratio(tally.hits, tally.given),
                             ratio(tally.hits, tally.support), ratio(2 * tally.hits, uses),
                             tally.support});
    result.macro_f1 += result.labels.back().f1;
    labels_in_use += uses > 0 ? 1 : 0;
    all_hits += tally.hits;
    all_uses += uses;
  }
  result.macro_f1 = ratio(result.macro_f1, labels_in_use);
  result.micro_f1 = ratio(2 * all_hits, all_uses);
}

void add_confusion(const Tallies& tallies, Evaluation& result) {
  result.confusion.assign(tallies.size(), std::vector<std::size_t>(tallies.size()));
  for (const Verdict& verdict : result.verdicts) {
    if (verdict.predicted) {
      ++result.confusion[tallies.at(verdict.truth()).number][tallies.at(*verdict.predicted).number];
    } else {
      ++result.unclassified;
    }
  }
}

// Wilson's interval, which stays within 0 to 1 and is not empty at either end.
void add_interval(Evaluation& result) {
  constexpr double kZ = 1.959963984540054;  // 95% of a normal distribution is this near its mean.
  const double share = result.accuracy;
  const double pull = kZ * kZ / result.documents;
  const double middle = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  result.accuracy_low = std::clamp(middle - reach, 0.0, share);
  result.accuracy_high = std::clamp(middle + reach, share, 1.0);
}

double kappa(const Tallies& tallies, const Evaluation& result) {
  double by_chance = 0;
  for (const auto& [label, tally] : tallies)
    by_chance += ratio(tally.in_row, result.documents) * ratio(tally.in_column, result.documents);
  return ratio(result.accuracy - by_chance, 1 - by_chance);
}

}  // namespace

Evaluation summarize(std::vector<Verdict> verdicts) {
  if (verdicts.empty()) return {};
  std::ranges::sort(verdicts, [](const Verdict& a, const Verdict& b) {
    return std::tie(b.probability, a.id) < std::tie(a.probability, b.id);
  });
  Evaluation result{.documents = verdicts.size(), .verdicts = std::move(verdicts)};
  const Tallies tallies = tally_labels(result.verdicts);
  add_label_scores(tallies, result);
  add_confusion(tallies, result);
  result.accuracy =
      ratio(std::ranges::count_if(result.verdicts, &Verdict::is_right), result.documents);
  add_interval(result);
  result.kappa = kappa(tallies, result);
  result.reliability = reliability_curve(result.verdicts);
  result.calibration_error = calibration_error(result.reliability);
  result.coverage = coverage_curve(result.verdicts);
  return result;
}

}  // namespace sang
