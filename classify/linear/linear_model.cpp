#include "classify/linear/linear_model.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "classify/linear/dot_products.h"
#include "classify/linear/pruned_weights.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// 48 MB as a full table. With more, nearly all are too small to matter.
constexpr std::size_t kMostWeights = 24'000'000;

// A weight is a 16-bit number of steps, whose size is its label's: half the memory to wait for, and
// exact to four digits.
struct LabelScale {
  float step;
  float background;
  float bias;
};

class LinearModel final : public Model {
 public:
  LinearModel(Array<const LabelScale> scales, Array<const std::int16_t> table, PrunedWeights pruned)
      : scales_(std::move(scales)), table_(std::move(table)), pruned_(std::move(pruned)) {}
  explicit LinearModel(ArchiveReader& archive)
      : scales_(archive.array<LabelScale>()),
        table_(archive.array<std::int16_t>()),
        pruned_(archive) {}

  void save(ArchiveWriter& archive) const override {
    archive.array(scales_);
    archive.array(table_);
    pruned_.save(archive);
  }

  void score(const SparseRow& row, std::span<float> scores) const override {
    table_.empty() ? pruned_.dot(row, scores) : dot_products(table_.data(), row, scores);
    const float sum =
        has_background_ ? std::accumulate(row.values.begin(), row.values.end(), 0.0) : 0;
    for (std::size_t i = 0; i < scores.size(); ++i)
      scores[i] = scores[i] * scales_[i].step + sum * scales_[i].background + scales_[i].bias;
  }

 private:
  Array<const LabelScale> scales_;
  Array<const std::int16_t> table_;  // Empty if the weights are pruned.
  PrunedWeights pruned_;
  bool has_background_ =
      std::ranges::any_of(scales_, [](LabelScale scale) { return scale.background != 0; });
};

std::unique_ptr<const Model> fit_linear(std::size_t features, std::size_t labels,
                                        const std::function<LabelBlock(LabelRange)>& fit_block,
                                        const Context& context) {
  const bool prunes = labels > 2 * kBlockLabels && features * labels > kMostWeights;
  const Array<LabelScale> scales(labels);
  const Array<std::int16_t> table(prunes ? 0 : features * labels + kBlockLabels);
  PrunedWeights::Builder pruned(prunes ? labels : 0);

  const std::size_t blocks = (labels + kBlockLabels - 1) / kBlockLabels;
  parallel_for(context, blocks, [&](std::size_t number, unsigned) {
    const std::size_t first = number * kBlockLabels;
    const LabelRange range{first, std::min(kBlockLabels, labels - first)};
    const LabelBlock block = fit_block(range);
    const Lanes largest = block.largest();
    Lanes per_step{};
    for (std::size_t i = 0; i < range.size; ++i) {
      scales[first + i] = {largest[i] / INT16_MAX, block.background[i], block.bias[i]};
      per_step[i] = largest[i] > 0 ? INT16_MAX / largest[i] : 0;
    }
    if (prunes) {
      pruned.keep_largest(block, range, per_step);
    } else {
      block.quantize(per_step, table.subspan(first), labels);
    }
  });
  return std::make_unique<LinearModel>(scales, table, PrunedWeights(pruned, prunes ? features : 0));
}

}  // namespace

Fit fit_by_blocks(FitBlock<Dataset> fit_block) {
  return [fit_block = std::move(fit_block)](const Dataset& data, const Context& context) {
    const auto fit = [&](LabelRange range) { return fit_block(data, range, serial(context)); };
    return fit_linear(data.column_count, data.label_names.size(), fit, context);
  };
}

FitRows fit_by_blocks(FitBlock<Rows> fit_block) {
  return [fit_block = std::move(fit_block)](const Rows& rows, const Context& context) {
    const auto fit = [&](LabelRange range) { return fit_block(rows, range, serial(context)); };
    return fit_linear(rows.column_count(), rows.label_counts().size(), fit, context);
  };
}

std::unique_ptr<const Model> load_linear(ArchiveReader& archive) {
  return std::make_unique<LinearModel>(archive);
}

}  // namespace sang
