#include "classify/bayes/augmented_tree.h"

#include <algorithm>
#include <numeric>

#include "classify/tables/contingency.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// Two columns with hundreds of values each would have a cell for nearly every row, and no use.
constexpr std::size_t kMostPairsOfBins = 10'000;

// In bits, over the rows that have both values. `logs` has n log n for every count.
double shared_information(const Variable& first, const Variable& second, const Dataset& data,
                          std::span<const double> logs) {
  if (std::size_t{first.bins} * second.bins > kMostPairsOfBins) return 0;
  thread_local std::vector<float> counts;
  thread_local std::vector<std::size_t> of_second;
  count_pair(first, second, data, counts);
  const std::size_t labels = data.label_names.size();
  double bits = 0;
  for (std::size_t label = 0; label < labels; ++label) {
    of_second.assign(second.bins, 0);
    std::size_t total = 0;
    for (std::size_t a = 0; a < first.bins; ++a) {
      std::size_t of_first = 0;
      for (std::size_t b = 0; b < second.bins; ++b) {
        const auto count =
            static_cast<std::uint32_t>(counts[(a * (second.bins + 1) + b) * labels + label]);
        bits += logs[count];
        of_first += count;
        of_second[b] += count;
      }
      bits -= logs[of_first];
      total += of_first;
    }
    for (const std::size_t count : of_second) bits -= logs[count];
    bits += logs[total];
  }
  return bits;
}

}  // namespace

Variable::Variable(const Dataset& data, std::span<const std::size_t> label_counts,
                   const SparseMatrix& columns, const Discretizer& discretizer,
                   std::uint32_t column)
    : column(column),
      bins(discretizer.bin_count(column)),
      usual(discretizer.bin(column, 0)),
      is_unusual(data.size()),
      counts((bins + std::size_t{1}) * label_counts.size()) {
  const std::size_t labels = label_counts.size();
  std::ranges::copy(label_counts, &counts[usual * labels]);
  const SparseRow given = columns[column];
  for (std::size_t i = 0; i < given.size(); ++i) {
    const std::uint32_t bin = std::min(bins, discretizer.bin(column, given.values[i]));
    if (bin == usual) continue;
    is_unusual[given.columns[i]] = true;
    unusual.push_back(given.columns[i]);
    unusual_bins.push_back(bin);
    for (const std::uint32_t label : data.labels[given.columns[i]]) {
      --counts[usual * labels + label];
      ++counts[bin * labels + label];
    }
  }
}

void count_pair(const Variable& first, const Variable& second, const Dataset& data,
                std::vector<float>& counts) {
  const std::size_t width = second.counts.size();
  const std::size_t labels = data.label_names.size();
  counts.assign((first.bins + 1) * width, 0);
  std::ranges::copy(second.counts, &counts[first.usual * width]);
  const auto move = [&](std::size_t to_bin, std::size_t cell, float rows) {
    counts[first.usual * width + cell] -= rows;
    counts[to_bin * width + cell] += rows;
  };
  // As if no row were unusual in both, and then those that are.
  for (std::size_t i = 0; i < first.counts.size(); ++i) {
    if (i / labels != first.usual)
      move(i / labels, second.usual * labels + i % labels, first.counts[i]);
  }
  auto next = second.unusual.begin();
  for (std::size_t i = 0; i < first.unusual.size(); ++i) {
    const std::uint32_t row = first.unusual[i];
    if (!second.is_unusual[row]) continue;
    if (*next != row) next = std::lower_bound(next, second.unusual.end(), row);
    const std::uint32_t bin = second.unusual_bins[next++ - second.unusual.begin()];
    for (const std::uint32_t label : data.labels[row]) {
      move(first.unusual_bins[i], second.usual * labels + label, -1);
      move(first.unusual_bins[i], bin * labels + label, 1);
    }
  }
}

// Prim's algorithm. Each pair is measured once, when one of the two joins the tree.
std::vector<std::uint32_t> choose_parents(std::span<const Variable> variables, const Dataset& data,
                                          const Context& context) {
  constexpr std::size_t kRowsPerTask = 100'000;
  std::vector<double> logs(data.size() + 1);
  for (std::size_t n = 0; n < logs.size(); ++n) logs[n] = x_log_x(n);
  std::vector<std::uint32_t> parents(variables.size(), kAbsent);
  std::vector<double> strongest(variables.size(), 1e-6);
  std::vector<std::uint32_t> outside(variables.size());
  std::ranges::iota(outside, 0);
  while (!outside.empty()) {
    context.throw_if_cancelled();
    const auto next =
        std::ranges::max_element(outside, {}, [&](std::uint32_t i) { return strongest[i]; });
    const std::uint32_t joined = *next;
    outside.erase(next);
    parallel_ranges(context, outside.size(), kRowsPerTask / data.size() + 1,
                    [&](std::size_t begin, std::size_t end, unsigned) {
                      for (const std::uint32_t i : std::span(outside).subspan(begin, end - begin)) {
                        const auto [sparser, denser] = std::ranges::minmax(
                            {&variables[joined], &variables[i]}, {},
                            [](const Variable* each) { return each->unusual.size(); });
                        const double bits = shared_information(*sparser, *denser, data, logs);
                        if (bits <= strongest[i]) continue;
                        strongest[i] = bits;
                        parents[i] = joined;
                      }
                    });
  }
  return parents;
}

}  // namespace sang
