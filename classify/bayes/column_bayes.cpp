#include "classify/bayes/column_bayes.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "classify/linear/linear_model.h"
#include "classify/tables/transpose.h"
#include "index/data/list_table.h"
#include "index/data/moments.h"
#include "index/data/parallel.h"
#include "index/data/weigher.h"

namespace sang {
namespace {

using Parameters = std::vector<double>;

// ln P(category | label), a category after another.
Parameters fit_category(std::span<const float> values, std::size_t categories, const Dataset& data,
                        Smoothing smoothing) {
  const std::size_t labels = data.label_names.size();
  Parameters cells(categories * labels);
  std::vector<double> totals(labels);
  for (std::size_t row = 0; row < data.size(); ++row) {
    if (!(values[row] < categories)) continue;
    for (const std::uint32_t label : data.labels[row]) {
      ++cells[static_cast<std::size_t>(values[row]) * labels + label];
      ++totals[label];
    }
  }
  const double added = smoothing.added(categories);
  for (std::size_t i = 0; i < cells.size(); ++i)
    cells[i] = std::log((cells[i] + added) / (totals[i % labels] + added * categories));
  return cells;
}

// Each label's mean, deviation and its logarithm. Nothing, if the column is constant.
Parameters fit_number(std::vector<float> values, const Dataset& data) {
  std::vector<Moments> of_label(data.label_names.size());
  Moments of_all;
  for (std::size_t row = 0; row < data.size(); ++row) {
    of_all.add(values[row]);
    for (const std::uint32_t label : data.labels[row]) of_label[label].add(values[row]);
  }
  if (of_all.squares == 0) return {};
  // A label with one value still spreads over the usual gap between values, three deviations each
  // way.
  std::erase_if(values, [](float value) { return std::isnan(value); });
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  const double least = (of_all.maximum - of_all.minimum) / (values.size() - 1) / 6;

  Parameters curves;
  for (const Moments& own : of_label) {
    const Moments& moments = own.count > 0 ? own : of_all;
    const double deviation = std::max(least, moments.deviation());
    curves.insert(curves.end(), {moments.mean, deviation, std::log(deviation)});
  }
  return curves;
}

// Moves a row's table values into `table`, and its terms, numbered from zero, into `terms`.
void part(const SparseRow& row, std::span<float> table, RowBuffer& terms) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row.columns[i] < table.size()) {
      table[row.columns[i]] = row.values[i];
    } else {
      terms.columns.push_back(row.columns[i] - table.size());
      terms.values.push_back(row.values[i]);
    }
  }
}

class ColumnBayes final : public Model {
 public:
  ColumnBayes(std::vector<TableColumn::Kind> kinds, const std::vector<Parameters>& parameters,
              std::unique_ptr<const Model> terms)
      : kinds_(std::move(kinds)), parameters_(parameters), terms_(std::move(terms)) {}
  explicit ColumnBayes(ArchiveReader& archive)
      : kinds_(archive.array<TableColumn::Kind>()),
        parameters_(archive),
        terms_(load_linear(archive)) {}

  void save(ArchiveWriter& archive) const override {
    archive.array(kinds_);
    parameters_.save(archive);
    terms_->save(archive);
  }

  void score(const SparseRow& row, std::span<float> scores) const override {
    if (kinds_.empty()) return terms_->score(row, scores);
    std::vector<float> values(kinds_.size());
    RowBuffer terms;
    part(row, values, terms);
    terms_->score(terms.view(), scores);
    for (std::size_t column = 0; column < values.size(); ++column) {
      if (!std::isnan(values[column])) add(column, values[column], scores);
    }
  }

 private:
  void add(std::size_t column, float value, std::span<float> scores) const {
    constexpr double kMostDeviations = 40;  // Past this, a chance is too small for a double.
    const std::span<const double> cells = parameters_[column];
    if (kinds_[column] == TableColumn::Kind::category) {
      const std::size_t first = static_cast<std::size_t>(value) * scores.size();
      for (std::size_t i = 0; i < scores.size() && first < cells.size(); ++i)
        scores[i] += cells[first + i];
      return;
    }
    for (std::size_t i = 0; 3 * i < cells.size(); ++i) {
      const double away =
          std::min(kMostDeviations, std::abs(value - cells[3 * i]) / cells[3 * i + 1]);
      scores[i] -= away * away / 2 + cells[3 * i + 2];
    }
  }

  Array<const TableColumn::Kind> kinds_;
  ListTable<std::span<const double>> parameters_;
  std::unique_ptr<const Model> terms_;
};

Dataset terms_of(const Dataset& data) {
  std::vector<float> table(data.table.size());
  RowBuffer terms;
  std::vector<std::uint64_t> offsets{0};
  for (const SparseRow& row : data.rows) {
    part(row, table, terms);
    offsets.push_back(terms.columns.size());
  }
  // With no terms there is one empty column, and so just the priors.
  return data.with_rows({std::move(offsets), std::move(terms.columns), std::move(terms.values),
                         std::max<std::size_t>(1, data.column_count - table.size())});
}

}  // namespace

std::unique_ptr<const Model> without_columns(std::unique_ptr<const Model> terms) {
  return std::make_unique<ColumnBayes>(std::vector<TableColumn::Kind>(), std::vector<Parameters>(),
                                       std::move(terms));
}

std::unique_ptr<const Model> fit_column_bayes(const Dataset& data, Smoothing smoothing,
                                              const Fit& fit_terms, const Context& context) {
  if (data.table.empty()) return without_columns(fit_terms(data, context));
  std::vector<TableColumn::Kind> kinds(data.table.size());
  std::vector<Parameters> parameters(data.table.size());
  const SparseMatrix columns = transpose(data);
  parallel_for(context, kinds.size(), [&](std::size_t i, unsigned) {
    kinds[i] = data.table[i].kind;
    parameters[i] =
        kinds[i] == TableColumn::Kind::number
            ? fit_number(dense_row(columns, i), data)
            : fit_category(dense_row(columns, i), data.table[i].categories.size(), data, smoothing);
  });
  return std::make_unique<ColumnBayes>(kinds, parameters, fit_terms(terms_of(data), context));
}

std::unique_ptr<const Model> load_column_bayes(ArchiveReader& archive) {
  return std::make_unique<ColumnBayes>(archive);
}

}  // namespace sang
