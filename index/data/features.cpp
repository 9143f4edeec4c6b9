#include "index/data/features.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "index/data/parallel.h"
#include "index/data/table_encoder.h"

namespace sang {
namespace {

constexpr std::size_t kRowsPerTask = 256;

// Which of a row's terms count at all: not a stopword, nor one in a place that is worth nothing.
void fill_counts(const SparseRow& row, const std::array<float, kPlaces>& places,
                 std::vector<float>& counts) {
  counts.assign(row.values.begin(), row.values.end());
  add_marks(counts, row.marks, places);
}

struct Frequencies {
  Array<std::uint32_t> of_column;
  Array<std::uint32_t> seen;  // The columns that occur, by first appearance.
};

Frequencies count_rows(std::span<const SparseRow> rows, std::size_t columns,
                       const VectorSettings& settings) {
  const Frequencies result{Array<std::uint32_t>(columns), Array<std::uint32_t>(columns + 1)};
  std::size_t seen = 0;
  std::vector<float> counts;
  for (const SparseRow& row : rows) {
    fill_counts(row, settings.places, counts);
    for (const std::uint32_t column : row.columns) __builtin_prefetch(&result.of_column[column]);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::uint32_t occurs = counts[i] > 0 ? 1 : 0;
      result.seen[seen] = row.columns[i];
      seen += occurs & static_cast<std::uint32_t>(result.of_column[row.columns[i]] == 0);
      result.of_column[row.columns[i]] += occurs;
    }
  }
  return {result.of_column, {result.seen.first(seen), result.seen.owner()}};
}

Frequencies count_documents(const Dataset& data, const VectorSettings& settings,
                            const Context& context) {
  constexpr unsigned kMostParts = 4;  // Each needs a count for every column.
  std::vector<Frequencies> parts(std::min(worker_count(context), kMostParts));
  parallel_for(context, parts.size(), [&](std::size_t part, unsigned) {
    const auto edge = [&](std::size_t i) {
      return data.rows.begin() + data.size() * i / parts.size();
    };
    parts[part] = count_rows({edge(part), edge(part + 1)}, data.column_count, settings);
  });
  Frequencies& total = parts[0];
  std::uint32_t* const seen = total.seen.data();
  std::size_t size = total.seen.size();
  for (const Frequencies& part : std::span(parts).subspan(1)) {
    for (const std::uint32_t column : part.seen) {
      seen[size] = column;
      size += total.of_column[column] == 0 ? 1 : 0;
      total.of_column[column] += part.of_column[column];
    }
  }
  return {total.of_column, {{seen, size}, total.seen.owner()}};
}

double in_documents(Threshold threshold, std::size_t documents) {
  return threshold.is_percent ? threshold.value * static_cast<double>(documents) / 100
                              : threshold.value;
}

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

  constexpr double kRounding = 1e-9;  // 5% of 60 documents is 3, not a hair more.
  const double lowest = std::max(in_documents(settings.min_df, data.size()) - kRounding,
                                 seen.size() > settings.singles_up_to ? 2.0 : 1.0);
  const double highest = in_documents(settings.max_df, data.size()) + kRounding;

  std::vector<std::size_t> next(data.size() + 1);
  for (const std::uint32_t column : seen) ++next[found.of_column[column]];
  const auto passes = [&](double frequency) { return lowest <= frequency && frequency <= highest; };
  std::size_t kept = 0;
  for (std::size_t frequency = data.size(); frequency > 0; --frequency) {
    if (passes(frequency)) kept += std::exchange(next[frequency], kept);
  }
  if (kept == 0 && data.table.empty()) {
    throw Error("the thresholds leave none of the " + std::to_string(seen.size()) +
                " terms in these " + std::to_string(data.size()) +
                " documents. Lower --min-df or raise --max-df.");
  }
  std::vector<std::uint32_t> columns(kept);
  for (const std::uint32_t column : seen) {
    if (passes(found.of_column[column])) columns[next[found.of_column[column]]++] = column;
  }
  columns.resize(std::min(kept, settings.max_features));
  return columns;
}

double inverse_frequency(double frequency, double documents, const VectorSettings& settings) {
  if (settings.weighting == Weighting::binary || settings.weighting == Weighting::tf) return 1;
  return settings.idf == Idf::plain ? std::log(documents / frequency)
                                    : std::log((1 + documents) / (1 + frequency)) + 1;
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
  double idf = 0;
  for (std::size_t feature = of_table.size(); feature < columns.size(); ++feature) {
    const std::uint32_t frequency = frequencies[feature] = found.of_column[columns[feature]];
    if (feature == of_table.size() || frequency != frequencies[feature - 1]) {
      idf = inverse_frequency(frequency, counts.size(), settings);
    }
    scales[feature] = idf * (counts.terms->is_pair(columns[feature]) ? settings.pair_weight : 1);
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
  Dataset vectors = counts.with_rows(transform(counts, context));
  if (weigher.table() != nullptr) vectors.table = weigher.table()->raw_columns();
  return vectors;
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
