#include "index/data/table_encoder.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "index/data/moments.h"

namespace sang {
namespace {

// Two categories then lie as far apart as the two ends of a number's range.
constexpr float kCategoryInRange = 1 / std::numbers::sqrt2_v<float>;
// A wild value in a new row should win the argument, but not overflow a sum.
constexpr float kFarthest = 1e6;

}  // namespace

TableEncoder::TableEncoder(const Dataset& counts, std::span<const std::uint32_t> columns,
                           Scaling scaling)
    : schema_(counts.terms->table), scaling_(scaling) {
  std::vector<Plan> plans;
  std::uint32_t features = 0;
  std::uint32_t categories = 0;
  for (const std::uint32_t column : columns) {
    plans.push_back({column, features, categories});
    features += width_of(column);
    categories += counts.table[column].categories.size();
  }

  std::vector<std::uint8_t> seen(categories);
  std::vector<Moments> moments(plans.size());
  std::vector<float> values;
  for (const SparseRow& row : counts.rows) {
    schema_->read(row, values);
    for (std::size_t i = 0; i < plans.size(); ++i) {
      const float value = values[plans[i].column];
      if (counts.table[plans[i].column].kind == TableColumn::Kind::number) {
        if (scaling != Scaling::raw) moments[i].add(value);
      } else if (!std::isnan(value)) {
        seen[plans[i].first_seen + static_cast<std::size_t>(value)] = 1;
      }
    }
  }

  // Standard rows are of about unit length, as the vectors of text are.
  const double unit = scaling == Scaling::standard ? 1 / std::sqrt(plans.size()) : 1;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Moments& of = moments[i];
    Plan& plan = plans[i];
    plan.mean = static_cast<float>(of.mean);
    if (counts.table[plan.column].kind == TableColumn::Kind::category) {
      plan.scale = scaling == Scaling::range ? kCategoryInRange : static_cast<float>(unit);
    } else if (of.squares == 0) {
      plan.scale = 0;
    } else if (scaling == Scaling::range) {
      plan.shift = static_cast<float>(of.minimum);
      plan.scale = static_cast<float>(1 / (of.maximum - of.minimum));
    } else {
      plan.shift = 2 * of.zeros > of.count ? 0 : plan.mean;  // A sparse column stays so.
      plan.scale = static_cast<float>(unit / of.deviation());
    }
    if (!std::isfinite(plan.scale)) plan.scale = 0;
  }
  plans_ = std::move(plans);
  seen_ = std::move(seen);
}

TableEncoder::TableEncoder(ArchiveReader& archive)
    : schema_(std::make_shared<TableSchema>(TableSchema::load(archive))),
      scaling_(archive.number<Scaling>()),
      plans_(archive.array<Plan>()),
      seen_(archive.array<std::uint8_t>()) {}

void TableEncoder::save(ArchiveWriter& archive) const {
  schema_->save(archive);
  archive.number(scaling_);
  archive.array(plans_);
  archive.array(seen_);
}

std::size_t TableEncoder::width_of(std::uint32_t column) const {
  const std::size_t categories = schema_->columns()[column].categories.size();
  return scaling_ == Scaling::raw || categories == 0 ? 1 : categories;
}

std::vector<std::uint32_t> TableEncoder::columns() const {
  std::vector<std::uint32_t> columns;
  for (const Plan& plan : plans_) columns.insert(columns.end(), width_of(plan.column), plan.column);
  return columns;
}

std::vector<std::string> TableEncoder::names() const {
  std::vector<std::string> names;
  for (const Plan& plan : plans_) {
    const TableColumn& column = schema_->columns()[plan.column];
    if (scaling_ == Scaling::raw || column.categories.empty()) {
      names.push_back(column.name);
    } else {
      for (const std::string& value : column.categories) names.push_back(column.name + "=" + value);
    }
  }
  return names;
}

std::vector<TableColumn> TableEncoder::raw_columns() const {
  std::vector<TableColumn> columns;
  if (scaling_ != Scaling::raw) return columns;
  for (const Plan& plan : plans_) columns.push_back(schema_->columns()[plan.column]);
  return columns;
}

std::vector<double> TableEncoder::values_of(std::span<const float> features) const {
  std::vector<double> values(schema_->size(), NAN);
  for (const Plan& plan : plans_) {
    const auto own = features.subspan(plan.first_feature, width_of(plan.column));
    if (schema_->columns()[plan.column].kind == TableColumn::Kind::number) {
      values[plan.column] = plan.scale == 0 ? plan.mean : double{own[0]} / plan.scale + plan.shift;
    } else if (const auto strongest = std::ranges::max_element(own); *strongest > 0) {
      values[plan.column] = static_cast<double>(strongest - own.begin());
    }
  }
  return values;
}

void TableEncoder::append_values(std::span<const float> values, RowBuffer& vector) const {
  const auto add = [&](std::uint32_t feature, float value) {
    if (value == 0) return;
    vector.columns.push_back(feature);
    vector.values.push_back(value);
  };
  const float lowest = scaling_ == Scaling::range ? 0 : -kFarthest;
  for (const Plan& plan : plans_) {
    const float value = values[plan.column];
    const bool is_category = schema_->columns()[plan.column].kind == TableColumn::Kind::category;
    const bool is_known =
        !std::isnan(value) &&
        (!is_category || seen_[plan.first_seen + static_cast<std::size_t>(value)] != 0);
    if (scaling_ == Scaling::raw) {
      add(plan.first_feature, is_known ? value : NAN);
    } else if (!is_category) {
      const double scaled = (double{is_known ? value : plan.mean} - plan.shift) * plan.scale;
      add(plan.first_feature, static_cast<float>(std::clamp<double>(scaled, lowest, kFarthest)));
    } else if (is_known) {
      add(plan.first_feature + static_cast<std::uint32_t>(value), plan.scale);
    }
  }
}

}  // namespace sang
