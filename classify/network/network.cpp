#include "classify/network/network.h"

#include <cmath>

namespace sang {

Network::Network(std::span<const std::size_t> sizes, float input_length, std::mt19937_64& random) {
  // Sums start where tanh is nearly straight, so a rare term's random weights do little harm.
  constexpr float kSpreadOfSums = 0.3F;
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    Layer& layer = layers.emplace_back(
        Layer{Eigen::MatrixXf(sizes[i], sizes[i - 1]), Eigen::VectorXf::Zero(sizes[i])});
    const float reach =
        std::sqrt(3.0F) * (i == 1 ? kSpreadOfSums / input_length : 1 / std::sqrt(sizes[i - 1]));
    for (float& weight : layer.weights.reshaped())
      weight = reach * (static_cast<float>(random() >> 40) * 0x1p-23F - 1);
  }
}

Network::Network(ArchiveReader& archive) : layers(archive.number<std::uint64_t>()) {
  for (Layer& layer : layers) {
    const Array<const float> bias = archive.array<float>();
    const Array<const float> weights = archive.array<float>();
    layer = {Eigen::MatrixXf::Map(weights.data(), bias.size(), weights.size() / bias.size()),
             Eigen::VectorXf::Map(bias.data(), bias.size())};
  }
}

void Network::save(ArchiveWriter& archive) const {
  const auto write = [&](const auto& values) {
    archive.array(
        Array<const float>({values.data(), static_cast<std::size_t>(values.size())}, nullptr));
  };
  archive.number<std::uint64_t>(layers.size());
  for (const Layer& layer : layers) {
    write(layer.bias);
    write(layer.weights);
  }
}

void Network::forward(const SparseRow& row, Signals& signals) const {
  std::vector<Eigen::VectorXf>& outputs = signals.outputs;
  outputs.resize(layers.size());
  outputs[0] = layers[0].bias;
  for (std::size_t i = 0; i < row.size(); ++i)
    outputs[0] += row.values[i] * layers[0].weights.col(row.columns[i]);
  for (std::size_t i = 1; i < layers.size(); ++i) {
    outputs[i - 1] = outputs[i - 1].array().tanh();
    outputs[i] = layers[i].bias;
    outputs[i].noalias() += layers[i].weights * outputs[i - 1];
  }
}

float Network::learn(const SparseRow& row, std::span<const std::uint32_t> labels, Rates rates,
                     Signals& signals) {
  constexpr float kLeastExponent = -30;  // Less would make denormal numbers, which are slow.
  // A row that is all but surely right has nothing to teach, and late in training most are.
  constexpr float kNoLoss = 1e-3F;
  forward(row, signals);
  auto& [outputs, slopes] = signals;
  slopes.resize(layers.size());
  Eigen::VectorXf& shares = slopes.back();
  shares = (outputs.back().array() - outputs.back().maxCoeff()).max(kLeastExponent).exp();
  shares /= shares.sum();
  const float each = 1.0F / labels.size();
  float loss = 0;
  for (const std::uint32_t label : labels) {
    loss -= each * std::log(shares[label]);
    shares[label] -= each;
  }
  if (loss < kNoLoss) return loss;

  for (std::size_t i = layers.size() - 1; i > 0; --i) {
    slopes[i - 1].noalias() = layers[i].weights.transpose() * slopes[i];
    slopes[i - 1].array() *= 1 - outputs[i - 1].array().square();
    slopes[i] *= rates.others;
    layers[i].weights.noalias() -= slopes[i] * outputs[i - 1].transpose();
    layers[i].bias -= slopes[i];
  }
  for (std::size_t i = 0; i < row.size(); ++i)
    layers[0].weights.col(row.columns[i]) -= rates.first * row.values[i] * slopes[0];
  layers[0].bias -= rates.others * slopes[0];
  return loss;
}

}  // namespace sang
