#include "classify/metrics.h"

#include <vector>

namespace sang {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace

Evaluation Scorecard::evaluation() const {
  std::map<std::string, std::size_t> numbers;
  for (const auto& [outcome, count] : counts_) {
    numbers.try_emplace(outcome.first);
    if (outcome.second) numbers.try_emplace(*outcome.second);
  }
  Evaluation result;
  for (auto& [label, number] : numbers) {
    number = result.labels.size();
    result.labels.push_back({.label = label});
  }
  result.confusion.assign(numbers.size(), std::vector<std::size_t>(numbers.size()));
  std::vector<std::size_t> predicted(numbers.size());
  for (const auto& [outcome, count] : counts_) {
    const std::size_t truth = numbers[outcome.first];
    result.documents += count;
    result.labels[truth].support += count;
    if (outcome.second) {
      result.confusion[truth][numbers[*outcome.second]] += count;
      predicted[numbers[*outcome.second]] += count;
    } else {
      result.unclassified += count;
    }
  }

  double right = 0;
  for (std::size_t i = 0; i < result.labels.size(); ++i) {
    LabelScores& label = result.labels[i];
    const auto hits = static_cast<double>(result.confusion[i][i]);
    label.precision = ratio(hits, predicted[i]);
    label.recall = ratio(hits, label.support);
    label.f1 = ratio(2 * hits, predicted[i] + label.support);
    result.macro_f1 += label.f1;
    right += hits;
  }
  result.macro_f1 = ratio(result.macro_f1, result.labels.size());
  result.accuracy = ratio(right, result.documents);
  result.micro_f1 = ratio(2 * right, 2 * result.documents - result.unclassified);
  return result;
}

}  // namespace sang
