#include "classify/linear/linear_model.h"

#include <cmath>
#include <utility>

#include "index/data/parallel.h"

namespace sang {
namespace {

// Weights are 16-bit steps of a size for each label: half the memory to wait for, and exact to
// four digits.
class LinearModel final : public Model {
 public:
  LinearModel(Array<const std::int16_t> weights, Array<const float> steps,
              Array<const float> biases)
      : weights_(std::move(weights)), steps_(std::move(steps)), biases_(std::move(biases)) {}
  explicit LinearModel(ArchiveReader& archive)
      : weights_(archive.array<std::int16_t>()),
        steps_(archive.array<float>()),
        biases_(archive.array<float>()) {}

  void save(ArchiveWriter& archive) const override {
    archive.array(weights_);
    archive.array(steps_);
    archive.array(biases_);
  }

  void score(const SparseRow& row, std::span<float> scores) const override {
    dot_quantized(weights_, row, scores);
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = scores[i] * steps_[i] + biases_[i];
  }

 private:
  Array<const std::int16_t> weights_;
  Array<const float> steps_;
  Array<const float> biases_;
};

}  // namespace

std::unique_ptr<const Model> fit_linear(const Dataset& data,
                                        const std::function<LabelBlock(LabelRange)>& fit_block,
                                        const Context& context) {
  const std::size_t labels = data.label_names.size();
  const Array<std::int16_t> weights(data.column_count * labels + kBlockLabels);
  const Array<float> steps(labels);
  const Array<float> biases(labels);

  const std::size_t blocks = (labels + kBlockLabels - 1) / kBlockLabels;
  parallel_for(context, blocks, [&](std::size_t number, unsigned) {
    const std::size_t first = labels * number / blocks;
    const LabelRange range{first, labels * (number + 1) / blocks - first};
    const LabelBlock block = fit_block(range);

    Lanes largest{};
    for (std::size_t feature = 0; feature < data.column_count; ++feature) {
      const std::span<const float> of_feature = block[feature];
      for (std::size_t i = 0; i < range.size; ++i)
        largest[i] = std::max(largest[i], std::abs(of_feature[i]));
    }
    Lanes per_weight{};
    for (std::size_t i = 0; i < range.size; ++i) {
      steps[first + i] = largest[i] / INT16_MAX;
      per_weight[i] = largest[i] > 0 ? INT16_MAX / largest[i] : 0;
      biases[first + i] = block.bias[i];
    }
    for (std::size_t feature = 0; feature < data.column_count; ++feature) {
      const std::span<const float> of_feature = block[feature];
      for (std::size_t i = 0; i < range.size; ++i) {
        const float scaled = of_feature[i] * per_weight[i];
        weights[feature * labels + first + i] =
            static_cast<std::int16_t>(scaled + std::copysign(0.49F, scaled));
      }
    }
  });
  return std::make_unique<LinearModel>(weights, steps, biases);
}

std::unique_ptr<const Model> load_linear(ArchiveReader& archive) {
  return std::make_unique<LinearModel>(archive);
}

}  // namespace sang
