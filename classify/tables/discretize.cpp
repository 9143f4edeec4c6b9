#include "classify/tables/discretize.h"

#include <numeric>
#include <utility>

#include "classify/tables/contingency.h"
#include "classify/tables/transpose.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

using Cuts = std::vector<float>;

// Cuts for each of the table's columns. `cut` gets a number's value in every row.
std::vector<Cuts> cut_columns(const Dataset& data, const Context& context, auto cut) {
  std::vector<Cuts> cuts(data.table.size());
  if (cuts.empty()) return cuts;
  const SparseMatrix columns = transpose(data);
  parallel_for(context, cuts.size(), [&](std::size_t column, unsigned) {
    if (data.table[column].kind == TableColumn::Kind::category) {
      cuts[column].resize(std::max<std::size_t>(data.table[column].categories.size(), 1) - 1);
      std::iota(cuts[column].begin(), cuts[column].end(), 0.5F);
      return;
    }
    cuts[column] = cut(dense_row(columns, column));
  });
  return cuts;
}

using Example = std::pair<float, std::uint32_t>;  // A value and a label.

bool pays_for_itself(const Contingency& halves, double rows) {
  const auto labels_in = [](std::span<const double> counts) {
    return static_cast<double>(std::ranges::count_if(counts, [](double n) { return n > 0; }));
  };
  const auto code_of = [&](std::span<const double> counts, double size) {
    return labels_in(counts) * information(counts) / size;
  };
  const std::vector<double> whole = halves.totals();
  const double labels = labels_in(whole);
  const double choices = labels * std::log2(3) + std::log2(1 - 2 / std::pow(3, labels));
  const double cost = std::log2(rows - 1) + choices - code_of(whole, rows) +
                      code_of(halves[0], halves.size(0)) + code_of(halves[1], halves.size(1));
  return halves.gain() * rows > cost;
}

// How many of `sorted` go below the cut with the most gain, or 0 if that is not worth making.
std::size_t best_cut(std::span<const Example> sorted, std::size_t labels,
                     std::span<const double> logs) {
  std::vector<std::size_t> below(labels);
  std::vector<std::size_t> above(labels);
  for (const auto& [value, label] : sorted) ++above[label];
  std::size_t best = 0;
  double least = INFINITY;
  double order = 0;  // Σ n log n over both sides' labels, but for a constant.
  for (std::size_t size = 1; size < sorted.size(); ++size) {
    const auto [value, label] = sorted[size - 1];
    order +=
        logs[below[label] + 1] - logs[below[label]] + logs[above[label] - 1] - logs[above[label]];
    ++below[label];
    --above[label];
    const double bits = logs[size] + logs[sorted.size() - size] - order;
    if (value < sorted[size].first && bits < least) std::tie(best, least) = std::pair(size, bits);
  }
  if (best == 0) return 0;
  Contingency halves(2, labels);
  for (std::size_t i = 0; i < sorted.size(); ++i) ++halves[i < best ? 0 : 1][sorted[i].second];
  return pays_for_itself(halves, sorted.size()) ? best : 0;
}

Cuts cut_by_labels(std::span<const float> values, const Dataset& data) {
  std::vector<Example> examples;
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (std::isnan(values[row])) continue;
    for (const std::uint32_t label : data.labels[row]) examples.emplace_back(values[row], label);
  }
  std::ranges::sort(examples);
  std::vector<double> logs(examples.size() + 1);
  for (std::size_t n = 0; n < logs.size(); ++n) logs[n] = x_log_x(n);

  Cuts cuts;
  for (std::vector<std::span<const Example>> ranges{examples}; !ranges.empty();) {
    const std::span<const Example> range = ranges.back();
    ranges.pop_back();
    const std::size_t below = best_cut(range, data.label_names.size(), logs);
    if (below == 0) continue;
    cuts.push_back(between(range[below - 1].first, range[below].first));
    ranges.insert(ranges.end(), {range.first(below), range.subspan(below)});
  }
  std::ranges::sort(cuts);
  return cuts;
}

// Equal values stay together, so each bin takes its share of what the earlier ones have left.
Cuts cut_by_frequency(std::vector<float> values, std::size_t bins) {
  std::erase_if(values, [](float value) { return std::isnan(value); });
  std::ranges::sort(values);
  Cuts cuts;
  for (auto begin = values.begin(); bins > 1 && begin != values.end(); --bins) {
    const auto ideal = begin + (values.end() - begin) / bins;
    const auto [first, last] = std::equal_range(begin, values.end(), *ideal);
    const bool is_nearer = ideal - first <= last - ideal || last == values.end();
    begin = first != begin && is_nearer ? first : last;
    if (begin != values.end()) cuts.push_back(between(*(begin - 1), *begin));
  }
  return cuts;
}

}  // namespace

Discretizer Discretizer::by_labels(const Dataset& data, const Context& context) {
  return Discretizer(cut_columns(data, context, [&](const std::vector<float>& values) {
    return cut_by_labels(values, data);
  }));
}

Discretizer Discretizer::by_frequency(const Dataset& data, std::size_t bins,
                                      const Context& context) {
  return Discretizer(cut_columns(data, context, [&](std::vector<float> values) {
    return cut_by_frequency(std::move(values), bins);
  }));
}

}  // namespace sang
