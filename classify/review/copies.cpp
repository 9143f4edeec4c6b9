#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

#include "classify/review/review.h"
#include "classify/tables/transpose.h"
#include "classify/validation/disjoint_sets.h"
#include "classify/validation/folds.h"
#include "index/data/features.h"
#include "index/data/parallel.h"
#include "index/neighbors/spread_query.h"

namespace sang {
namespace {

// About nine tenths of the words and pairs are shared.
constexpr double kNearCopy = 0.9;

// A row's head is its rarest terms, so many that the rest is no longer than this. What two rows
// share outside their heads lies in the rest of one of them, and adds at most this to their cosine.
// So the heads of near copies meet, and few others do (Bayardo, Ma and Srikant, 2007).
constexpr double kLongestRest = 0.8;

// The heads of rows of unit length, without the terms that no other row has.
Dataset heads_of(const Dataset& vectors, const Features& features, const Context& context) {
  constexpr std::size_t kRowsInAJob = 256;
  const auto heads = std::make_shared<std::vector<RowBuffer>>(vectors.size());
  Dataset result{.rows = vectors.rows, .column_count = vectors.column_count, .storage = heads};
  parallel_ranges(
      context, vectors.size(), kRowsInAJob, [&](std::size_t begin, std::size_t end, unsigned) {
        std::vector<std::pair<std::uint32_t, float>> terms;
        for (std::size_t number = begin; number < end; ++number) {
          const SparseRow& row = vectors.rows[number];
          terms.clear();
          for (std::size_t i = 0; i < row.size(); ++i)
            terms.emplace_back(row.columns[i], row.values[i]);
          // Features are numbered by falling frequency.
          std::ranges::sort(terms, std::greater(), [](const auto& term) { return term.first; });
          RowBuffer& head = (*heads)[number];
          double rest = row.squared_length();
          for (const auto& [feature, value] : terms) {
            if (rest <= kLongestRest * kLongestRest) break;
            rest -= static_cast<double>(value) * value;
            if (features.frequencies[feature] < 2) continue;
            head.columns.push_back(feature);
            head.values.push_back(value);
          }
          result.rows[number] = head.view();
        }
      });
  return result;
}

// Row i of `vectors` is `numbers[i]` in `groups`.
void join_near_rows(const Dataset& vectors, const Dataset& heads,
                    std::span<const std::uint32_t> numbers, DisjointSets& groups,
                    const Context& context) {
  constexpr double kRounding = 1e-3;
  constexpr std::size_t kRowsInAReport = 1024;
  const SparseMatrix postings = transpose(heads);
  std::vector<float> shared(vectors.size());
  std::vector<std::uint32_t> met(vectors.size());
  for (std::uint32_t row = 0; row < vectors.size(); ++row) {
    if (row % kRowsInAReport == 0) context.progress("comparing", row, vectors.size());
    const SparseRow& head = heads.rows[row];
    std::size_t count = 0;
    for (std::size_t i = 0; i < head.size(); ++i) {
      const SparseRow others = postings[head.columns[i]];
      for (std::size_t j = 0; j < others.size() && others.columns[j] < row; ++j) {
        met[count] = others.columns[j];
        count += shared[others.columns[j]] == 0 ? 1 : 0;
        shared[others.columns[j]] += head.values[i] * others.values[j];
      }
    }
    if (count == 0) continue;
    const SpreadQuery query(vectors.rows[row], vectors.column_count, 2);
    for (const std::uint32_t other : std::span(met).first(count)) {
      if (std::exchange(shared[other], 0) + kLongestRest + kRounding >= kNearCopy &&
          !groups.are_joined(numbers[row], numbers[other]) &&
          query.dot(vectors.rows[other]) >= kNearCopy)
        groups.join(numbers[row], numbers[other]);
    }
  }
}

void join_equal_rows(const Dataset& vectors, std::span<const std::uint32_t> numbers,
                     DisjointSets& groups) {
  const auto is_before = [&](std::uint32_t a, std::uint32_t b) {
    const SparseRow& one = vectors.rows[a];
    const SparseRow& other = vectors.rows[b];
    return std::ranges::equal(one.columns, other.columns)
               ? std::ranges::lexicographical_compare(one.values, other.values)
               : std::ranges::lexicographical_compare(one.columns, other.columns);
  };
  std::vector<std::uint32_t> order(vectors.size());
  std::ranges::iota(order, 0);
  std::ranges::sort(order, is_before);
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (!is_before(order[i - 1], order[i])) groups.join(numbers[order[i - 1]], numbers[order[i]]);
  }
}

}  // namespace

std::vector<std::vector<std::uint32_t>> near_copies(const Dataset& counts, const Context& context) {
  // Exact copies count once, or their terms would seem common.
  const std::vector<std::uint32_t> copies = copy_groups(counts);
  std::vector<std::uint32_t> distinct;
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    if (copies[row] == row) distinct.push_back(row);
  }
  const Dataset searched = counts.subset(distinct);
  const Features features = Features::fit(searched, {}, context);
  const Dataset vectors = features.vectors(searched, context);
  DisjointSets joined(copies);
  if (counts.table.empty()) {
    join_near_rows(vectors, heads_of(vectors, features, context), distinct, joined, context);
  } else {
    // Unlike rows of a table may point the same way, so there only equal ones are copies.
    join_equal_rows(vectors, distinct, joined);
  }

  const std::vector<std::uint32_t> group_of = std::move(joined).groups();
  std::vector<std::vector<std::uint32_t>> groups(counts.size());
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    if (counts.rows[row].size() > 0) groups[group_of[row]].push_back(row);
  }
  std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
  return groups;
}

}  // namespace sang
