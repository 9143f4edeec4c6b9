#include "index/data/weigher.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "index/data/table_encoder.h"
#include "index/data/term_table.h"

namespace sang {
namespace {

constexpr std::uint8_t kNormalizes = 1;
constexpr std::uint8_t kHasTable = 2;

// 1 + ln(count), and just the count below 1. Nearly all counts are small multiples of a quarter.
void dampen(std::span<float> counts) {
  constexpr std::size_t kSteps = 4;
  const auto formula = [](float count) { return count < 1 ? count : 1 + std::log(count); };
  static const auto table = [&] {
    std::array<float, 64 * kSteps> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = formula(static_cast<float>(i) / kSteps);
    return values;
  }();
  for (float& count : counts) {
    const float steps = count * kSteps;
    const auto step = static_cast<std::uint32_t>(steps);
    count = step < table.size() && static_cast<float>(step) == steps ? table[step] : formula(count);
  }
}

}  // namespace

Weigher::Weigher(const VectorSettings& settings, Array<const float> scales,
                 std::shared_ptr<const TableEncoder> table)
    : weighting_(settings.weighting),
      normalize_(settings.normalize),
      places_(settings.places),
      scales_(std::move(scales)),
      table_(std::move(table)) {}

Weigher::Weigher(ArchiveReader& archive) : weighting_(archive.number<Weighting>()) {
  const auto flags = archive.number<std::uint8_t>();
  normalize_ = (flags & kNormalizes) != 0;
  scales_ = archive.array<float>();
  for (float& weight : places_) weight = archive.number<float>();
  if ((flags & kHasTable) != 0) table_ = std::make_shared<TableEncoder>(archive);
}

void Weigher::save(ArchiveWriter& archive) const {
  archive.number(weighting_);
  archive.number<std::uint8_t>((normalize_ ? kNormalizes : 0) | (table_ ? kHasTable : 0));
  archive.array(scales_);
  for (const float weight : places_) archive.number(weight);
  if (table_) table_->save(archive);
}

void Weigher::weigh(RowBuffer& row, std::span<const Mark> marks) const {
  auto& [features, values] = row;
  add_marks(values, marks, places_);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < features.size(); ++i) {
    const std::uint32_t feature = features[kept] = features[i];
    const float count = values[kept] = values[i];
    kept += static_cast<std::size_t>(feature != kAbsent) & static_cast<std::size_t>(count > 0);
  }
  features.resize(kept);
  values.resize(kept);

  if (weighting_ == Weighting::binary) {
    for (float& value : values) value = std::min(value, 1.0F);
  } else if (weighting_ == Weighting::logtfidf) {
    dampen(values);
  }
  for (std::size_t i = 0; i < kept; ++i) values[i] *= scales_[features[i]];
  if (const float length = normalize_ ? std::sqrt(row.view().squared_length()) : 0; length > 0) {
    for (float& value : values) value /= length;
  }
}

}  // namespace sang
