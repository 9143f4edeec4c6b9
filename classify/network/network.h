#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "index/data/sparse.h"

namespace sang {

/// Layers of tanh units under a softmax. The first takes a sparse row, at the cost of its values.
class Network {
 public:
  struct Layer {
    Eigen::MatrixXf weights;  ///< A column for each input.
    Eigen::VectorXf bias;
  };
  /// Room for one row's way forward and back.
  struct Signals {
    std::vector<Eigen::VectorXf> outputs;  ///< Of each layer. The last are the scores.
    std::vector<Eigen::VectorXf> slopes;   ///< Of the loss, by each unit's weighted sum.
  };
  /// The size of a step, for the first layer's weights and for all else.
  struct Rates {
    float first;
    float others;
  };

  /// `sizes` runs from the inputs to the labels. `input_length` is a usual row's.
  Network(std::span<const std::size_t> sizes, float input_length, std::mt19937_64& random);
  explicit Network(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  void forward(const SparseRow& row, Signals& signals) const;
  /// One step of back-propagation. Returns the row's cross-entropy before it.
  float learn(const SparseRow& row, std::span<const std::uint32_t> labels, Rates rates,
              Signals& signals);

  std::vector<Layer> layers;
};

}  // namespace sang
