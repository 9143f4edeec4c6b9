#include "index/data/frequencies.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "index/data/parallel.h"

namespace sang {
namespace {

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

double in_documents(Threshold threshold, std::size_t documents) {
  return threshold.is_percent ? threshold.value * static_cast<double>(documents) / 100
                              : threshold.value;
}

double inverse_frequency(double frequency, double documents, const VectorSettings& settings) {
  if (settings.weighting == Weighting::binary || settings.weighting == Weighting::tf) return 1;
  return settings.idf == Idf::plain ? std::log(documents / frequency)
                                    : std::log((1 + documents) / (1 + frequency)) + 1;
}

}  // namespace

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

std::vector<std::uint32_t> select_by_frequency(std::span<const std::uint32_t> seen,
                                               std::span<const std::uint32_t> frequency_of,
                                               std::size_t distinct, std::size_t documents,
                                               const VectorSettings& settings) {
  constexpr double kRounding = 1e-9;  // 5% of 60 documents is 3, not a hair more.
  const double lowest = std::max(in_documents(settings.min_df, documents) - kRounding,
                                 distinct > settings.singles_up_to ? 2.0 : 1.0);
  const double highest = in_documents(settings.max_df, documents) + kRounding;
  const auto least = static_cast<std::int64_t>(std::ceil(std::min<double>(lowest, UINT32_MAX)));
  const auto most = static_cast<std::int64_t>(std::min<double>(highest, UINT32_MAX));

  // Whether a term passes cannot be predicted, so each is written, and kept if it does.
  const Array<std::uint32_t> passing(seen.size());
  std::size_t kept = 0;
  for (const std::uint32_t column : seen) {
    passing[kept] = column;
    kept += static_cast<std::size_t>(frequency_of[column] >= least) &
            static_cast<std::size_t>(frequency_of[column] <= most);
  }

  // A counting sort, but for the few terms that are so common that they share its last bin.
  constexpr std::size_t kMostBins = 1 << 12;
  const std::size_t last = std::min(documents, kMostBins);
  const auto bin = [&](std::uint32_t column) {
    return std::min<std::size_t>(frequency_of[column], last);
  };
  std::vector<std::size_t> next(last + 1);
  for (const std::uint32_t column : passing.first(kept)) ++next[bin(column)];
  std::exclusive_scan(next.rbegin(), next.rend(), next.rbegin(), std::size_t{0});
  std::vector<std::uint32_t> columns(kept);
  for (const std::uint32_t column : passing.first(kept)) columns[next[bin(column)]++] = column;
  std::ranges::stable_sort(std::span(columns).first(next[last]), std::greater(),
                           [&](std::uint32_t column) { return frequency_of[column]; });
  columns.resize(std::min(kept, settings.max_features));
  return columns;
}

Error no_term_left(std::size_t distinct, std::size_t documents) {
  return Error("the thresholds leave none of the " + std::to_string(distinct) + " terms in these " +
               std::to_string(documents) + " documents. Lower --min-df or raise --max-df.");
}

float TermScales::operator()(std::uint32_t frequency, bool is_pair) {
  if (std::exchange(last_frequency_, frequency) != frequency)
    last_idf_ = inverse_frequency(frequency, documents_, settings_);
  return last_idf_ * (is_pair ? settings_.pair_weight : 1);
}

}  // namespace sang
