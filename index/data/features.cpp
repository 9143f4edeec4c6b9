#include "index/data/features.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "index/data/arena.h"
#include "index/data/frequencies.h"
#include "index/data/parallel.h"
#include "index/data/table_encoder.h"

namespace sang {
namespace {

constexpr std::size_t kRowsPerTask = 256;

// The columns to keep, by falling frequency and then by first appearance.
std::vector<std::uint32_t> select(const Dataset& data, const Frequencies& found,
                                  const VectorSettings& settings, const std::vector<bool>& chosen) {
  const auto is_unwanted = [&](std::uint32_t column) {
    return column < data.table.size() || (!settings.pairs && data.terms->is_pair(column)) ||
           (!chosen.empty() && !chosen[column]);
  };
  std::span<std::uint32_t> seen = found.seen;
  if (!settings.pairs || !data.table.empty() || !chosen.empty())
    seen = {seen.begin(), std::ranges::remove_if(seen, is_unwanted).begin()};
  if (seen.empty()) return {};

  std::vector<std::uint32_t> columns =
      select_by_frequency(seen, found.of_column, seen.size(), data.size(), settings);
  if (columns.empty() && data.table.empty()) throw no_term_left(seen.size(), data.size());
  return columns;
}

std::shared_ptr<const TableEncoder> fit_table(const Dataset& counts, Scaling scaling,
                                              const std::vector<bool>& chosen) {
  if (counts.table.empty()) return nullptr;
  std::vector<std::uint32_t> columns;
  for (std::uint32_t column = 0; column < counts.table.size(); ++column) {
    if (chosen.empty() || chosen[column]) columns.push_back(column);
  }
  return std::make_shared<TableEncoder>(counts, columns, scaling);
}

}  // namespace

Features Features::fit(const Dataset& counts, const VectorSettings& settings,
                       const Context& context, const std::vector<bool>& chosen) {
  const Frequencies found = count_documents(counts, settings, context);
  std::vector<std::uint32_t> columns = select(counts, found, settings, chosen);
  const auto table = fit_table(counts, settings.scaling, chosen);
  const std::vector<std::uint32_t> of_table = table ? table->columns() : decltype(columns)();
  columns.insert(columns.begin(), of_table.begin(), of_table.end());

  std::vector<std::uint32_t> frequencies(columns.size(), counts.size());
  const Array<float> scales(columns.size());
  TermScales scale_of(counts.size(), settings);
  for (std::size_t feature = of_table.size(); feature < columns.size(); ++feature) {
    frequencies[feature] = found.of_column[columns[feature]];
    scales[feature] = scale_of(frequencies[feature], counts.terms->is_pair(columns[feature]));
  }

  const Array<std::uint32_t> of_column = found.of_column;
  std::ranges::fill(of_column, kAbsent);
  for (std::size_t feature = of_table.size(); feature < columns.size(); ++feature) {
    of_column[columns[feature]] = feature;
  }
  return {std::move(columns), std::move(frequencies), of_column, Weigher(settings, scales, table)};
}

Terms Features::terms(const Dataset& counts) const {
  if (weigher.table() == nullptr) return counts.terms->subset(columns);
  const std::vector<std::string> names = weigher.table()->names();
  return counts.terms->subset(std::span(columns).subspan(names.size())).after(names);
}

Dataset Features::vectors(const Dataset& counts, const Context& context) const {
  const auto arenas = std::make_shared<std::vector<Arena>>(worker_count(context));
  Dataset vectors{counts.rows, counts.labels, counts.label_names, columns.size(), nullptr, arenas};
  parallel_ranges(context, counts.size(), kRowsPerTask,
                  [&](std::size_t begin, std::size_t end, unsigned worker) {
                    RowBuffer vector;
                    for (std::size_t row = begin; row < end; ++row) {
                      transform(counts.rows[row], vector);
                      vectors.rows[row] = (*arenas)[worker].keep(vector.view());
                    }
                  });
  if (weigher.table() != nullptr) vectors.table = weigher.table()->raw_columns();
  return vectors;
}

Dataset Features::narrowed(const Dataset& counts) const {
  const auto arena = std::make_shared<Arena>();
  Dataset result = counts;
  RowBuffer kept;
  std::vector<std::uint32_t> positions;
  std::vector<Mark> marks;
  for (SparseRow& row : result.rows) {
    kept.columns.resize(row.size());
    kept.values.resize(row.size());
    positions.resize(row.size());
    for (const std::uint32_t column : row.columns) __builtin_prefetch(&of_column[column]);
    std::size_t size = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::uint32_t feature = kept.columns[size] = of_column[row.columns[i]];
      kept.values[size] = row.values[i];
      positions[i] = size;
      size += feature != kAbsent ? 1 : 0;
    }
    marks.clear();
    for (const Mark mark : row.marks) {
      if (of_column[row.columns[mark.term()]] != kAbsent)
        marks.emplace_back(positions[mark.term()], static_cast<Place>(mark.place()));
    }
    row = arena->keep({{kept.columns.data(), size}, {kept.values.data(), size}, marks});
  }
  result.column_count = columns.size();
  result.terms = std::make_shared<Terms>(terms(counts));
  result.storage = arena;
  return result;
}

void Features::transform(const SparseRow& counts, RowBuffer& vector) const {
  vector.columns.resize(counts.size());
  for (std::size_t i = 0; i < counts.size(); ++i) vector.columns[i] = of_column[counts.columns[i]];
  vector.values.assign(counts.values.begin(), counts.values.end());
  weigher.weigh(vector, counts.marks);
  if (weigher.table() != nullptr) weigher.table()->append(counts, vector);
}

SparseMatrix Features::transform(const Dataset& counts, const Context& context) const {
  const Array<std::uint64_t> offsets(counts.size() + 1);
  parallel_ranges(
      context, counts.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, unsigned) {
        std::vector<float> values;
        RowBuffer cells;
        for (std::size_t row = begin; row < end; ++row) {
          cells.columns.clear();
          cells.values.clear();
          if (weigher.table() != nullptr) weigher.table()->append(counts.rows[row], cells);
          fill_counts(counts.rows[row], weigher.places(), values);
          std::size_t kept = cells.columns.size();
          for (std::size_t i = 0; i < values.size(); ++i) {
            kept += static_cast<std::size_t>(of_column[counts.rows[row].columns[i]] != kAbsent) &
                    static_cast<std::size_t>(values[i] > 0);
          }
          offsets[row + 1] = kept;
        }
      });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());

  const Array<std::uint32_t> features(offsets.back());
  const Array<float> values(offsets.back());
  parallel_ranges(context, counts.size(), kRowsPerTask,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    RowBuffer vector;
                    for (std::size_t row = begin; row < end; ++row) {
                      transform(counts.rows[row], vector);
                      std::ranges::copy(vector.columns, features.data() + offsets[row]);
                      std::ranges::copy(vector.values, values.data() + offsets[row]);
                    }
                  });
  return {offsets, features, values, columns.size()};
}

}  // namespace sang
