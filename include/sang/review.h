#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sang/options.h"

namespace sang {

struct ReviewOptions {
  /// How many unlabeled documents to give, of those most worth labelling now.
  std::size_t next = 0;
  /// Give the labels that are probably wrong.
  bool errors = false;
  /// Give the groups of copies and near copies.
  bool duplicates = false;
  /// For suggestions. Unset means those of the last `train`.
  std::optional<TrainOptions> train;
};

/// A document that someone should look at.
struct Finding {
  enum class Kind { next, error, duplicate };

  Kind kind = Kind::next;
  std::string id;
  std::string title;
  std::string excerpt;
  std::vector<std::string> labels;  ///< Those that it has now.
  std::optional<std::string>
      suggestion;          ///< The likeliest label, by a model that has not seen its own.
  double probability = 0;  ///< Of the suggestion.

  std::size_t group = 0;   ///< Copies have the same one, from 1.
  bool disagrees = false;  ///< Whether that group has different labels.
};

}  // namespace sang
