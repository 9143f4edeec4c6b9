#include "classify/validation/giveaways.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace sang {
namespace {

// With fewer rows, an ordinary word of the topic would often pass.
constexpr std::size_t kFewestRows = 10;
// The least precision and recall of the term, taken as a classifier by itself.
constexpr double kNearlyAll = 0.95;

// A stopword is listed in a row, but has neither a count nor a mark.
void count_terms(const SparseRow& row, std::vector<std::uint32_t>& frequencies) {
  thread_local std::vector<std::uint8_t> is_marked;
  is_marked.assign(row.size(), 0);
  for (const Mark mark : row.marks) is_marked[mark.term()] = 1;
  for (std::size_t i = 0; i < row.size(); ++i)
    frequencies[row.columns[i]] += is_marked[i] | static_cast<unsigned>(row.values[i] > 0);
}

}  // namespace

std::vector<Giveaway> find_giveaways(const Dataset& counts) {
  std::vector<std::uint32_t> everywhere(counts.column_count);
  std::vector<std::vector<std::uint32_t>> rows_of(counts.label_names.size());
  for (std::size_t row = 0; row < counts.size(); ++row) {
    count_terms(counts.rows[row], everywhere);
    for (const std::uint32_t label : counts.labels[row]) rows_of[label].push_back(row);
  }

  // The fewest errors, and then a word before a pair.
  const auto rank = [&](const Giveaway& each) {
    return std::tuple(static_cast<double>(each.outside) - each.inside,
                      counts.terms->is_pair(each.column), counts.terms->hashes[each.column]);
  };
  std::vector<Giveaway> found;
  std::vector<std::uint32_t> in_label(counts.column_count);
  for (std::uint32_t label = 0; label < rows_of.size(); ++label) {
    const std::vector<std::uint32_t>& rows = rows_of[label];
    if (rows.size() < kFewestRows || rows.size() == counts.size()) continue;
    for (const std::uint32_t row : rows) count_terms(counts.rows[row], in_label);
    // Nearly all of a very large label is nearly all there is, so the rest must lack it too.
    const double most_outside = (1 - kNearlyAll) * (counts.size() - rows.size());
    std::optional<Giveaway> best;
    for (const std::uint32_t row : rows) {
      for (const std::uint32_t column : counts.rows[row].columns) {
        const std::size_t inside = std::exchange(in_label[column], 0);
        if (column < counts.table.size()) continue;
        if (inside < kNearlyAll * rows.size() || inside < kNearlyAll * everywhere[column]) continue;
        const Giveaway next{label, column, inside, everywhere[column] - inside};
        if (next.outside <= most_outside && (!best || rank(next) < rank(*best))) best = next;
      }
    }
    if (best) found.push_back(*best);
  }
  return found;
}

}  // namespace sang
