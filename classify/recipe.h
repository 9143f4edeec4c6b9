#pragma once

#include <map>
#include <memory>
#include <string>

#include "classify/learner.h"
#include "classify/semi/settings.h"
#include "sang/options.h"

namespace sang {

/// One way to train, with nothing left to choose.
struct Recipe {
  /// The defaults, except where the user has spoken. Throws a usage `Error` if `options` are wrong.
  explicit Recipe(const TrainOptions& options);

  [[nodiscard]] std::unique_ptr<const Model> fit(const Dataset& vectors,
                                                 const Context& context) const {
    return learner->prepare(Settings(learner->info, settings))(vectors, context);
  }

  TrainOptions given;
  const Learner* learner;
  std::map<std::string, std::string> settings;  ///< Those that differ from the learner's defaults.
  VectorSettings vectors;
  bool character_grams;
  SemiSettings semi;
};

inline Recipe::Recipe(const TrainOptions& options)
    : given(options),
      learner(&find_learner(options.learner.empty() && options.semi == Semi::em ? "nb"
                                                                                : options.learner)),
      settings(options.settings),
      vectors(learner->vectors.overruled_by(options.vectors)),
      character_grams(options.character_grams.value_or(false)),
      semi(options, settings) {
  // A second view is short, and must not be drowned by the first.
  if (semi.second_view == Place::heading)
    vectors.places[static_cast<std::size_t>(Place::heading)] = 8;
  learner->prepare(Settings(learner->info, settings));
}

}  // namespace sang
