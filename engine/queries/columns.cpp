#include <algorithm>
#include <array>

#include "classify/tables/measures.h"
#include "engine/queries/snapshots.h"
#include "engine/queries/stored_corpus.h"
#include "index/data/moments.h"
#include "index/data/parallel.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::string type_of(const TableColumn& column) {
  return column.kind == TableColumn::Kind::number ? "number" : "category";
}

// `values` are those of the `rows` that are not zero.
ColumnSummary summarize(const TableColumn& column, std::vector<float> values, std::size_t rows) {
  values.resize(rows);
  ColumnSummary summary{column.name, type_of(column)};
  summary.missing = std::erase_if(values, [](float value) { return std::isnan(value); });
  std::ranges::sort(values);
  Moments moments;
  for (auto run = values.begin(); run != values.end(); ++summary.distinct) {
    const auto end = std::upper_bound(run, values.end(), *run);
    if (column.kind == TableColumn::Kind::category)
      summary.categories.emplace_back(column.categories[static_cast<std::size_t>(*run)], end - run);
    for (; run != end; ++run) moments.add(*run);
  }
  std::ranges::sort(summary.categories, [](const auto& a, const auto& b) {
    return a.second != b.second ? a.second > b.second : a.first < b.first;
  });
  if (column.kind == TableColumn::Kind::number && moments.count > 0)
    summary.numbers = {moments.minimum, moments.maximum, moments.mean, moments.deviation()};
  return summary;
}

Dataset load_counts(const DatabaseFolder& folder, bool unlabeled, const Context& context) {
  return StoredCorpus::load(folder, folder.lock(DatabaseFolder::Lock::shared, context),
                            {.unlabeled = unlabeled, .pairs = true}, context)
      .counts;
}

}  // namespace

std::vector<ColumnSummary> Database::columns(const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  if (snapshots_->search({}, context)->vectorizer.table() == nullptr) return {};
  const Dataset counts = load_counts(folder, /*unlabeled=*/true, context);
  if (counts.table.empty()) return {};

  std::vector<std::vector<float>> values(counts.table.size());
  for (const SparseRow& row : counts.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row.columns[i] < values.size()) values[row.columns[i]].push_back(row.values[i]);
    }
  }
  std::vector<ColumnSummary> summaries(values.size());
  parallel_for(context, values.size(), [&](std::size_t i, unsigned) {
    summaries[i] = summarize(counts.table[i], std::move(values[i]), counts.size());
  });
  for (const auto& [name, kind] : counts.terms->table->headings()) {
    if (kind == CellKind::text) summaries.push_back({name, "text"});
    if (kind == CellKind::label) summaries.push_back({name, "class"});
  }
  return summaries;
}

std::vector<RankedColumn> Database::rank(RankBy measure, std::size_t terms,
                                         const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const Dataset counts = load_counts(folder, /*unlabeled=*/false, context);
  if (counts.label_names.size() < 2) {
    throw Error(folder.path().string() +
                " has fewer than two labels to rank by. For a table, name the class with "
                "`sang index FILE --label-field COLUMN`.");
  }
  const auto by = std::array{&Measures::gain, &Measures::gain_ratio,
                             &Measures::chi_square}[static_cast<std::size_t>(measure)];
  const std::vector<Measures> measures = measure_columns(counts, context);
  std::vector<RankedColumn> ranked;
  for (const std::uint32_t column : best_columns(measures, by, measures.size())) {
    const bool is_term = column >= counts.table.size();
    if (is_term && terms == 0) continue;
    terms -= is_term ? 1 : 0;
    ranked.push_back({counts.terms->spelling(column),
                      is_term ? "term" : type_of(counts.table[column]), measures[column].*by});
  }
  return ranked;
}

}  // namespace sang
