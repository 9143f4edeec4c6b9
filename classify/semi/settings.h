#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "ingest/hash_vector.h"
#include "sang/options.h"

namespace sang {

/// How unlabeled rows are given labels.
struct SemiSettings {
  /// Takes its own out of `settings`, if `options` name a method. Throws a usage `Error`.
  SemiSettings(const TrainOptions& options, std::map<std::string, std::string>& settings);

  Semi method = Semi::none;
  std::size_t rounds = 8;
  std::optional<std::size_t> per_round;
  double threshold = 0;
  /// For co-training, where the second view's terms stand. Unset splits the terms at random.
  std::optional<Place> second_view;
};

[[nodiscard]] std::string name_of(Semi method);

}  // namespace sang
