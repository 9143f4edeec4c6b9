#pragma once

#include <optional>
#include <string>

#include "classify/classifier.h"
#include "engine/queries/snapshot.h"
#include "engine/sources/analyzers.h"

namespace sang {

inline constexpr const char* kModelFile = "model.snapshot";

/// All that it takes to classify a document. Immutable.
struct Pipeline {
  std::string revision;
  Analysis analysis;
  Classifier classifier;
  std::shared_ptr<AnalyzerPool> analyzers = std::make_shared<AnalyzerPool>(analysis);

  /// Of the database's model. It refers to both arguments.
  [[nodiscard]] static Derivation<Pipeline> derivation(const DatabaseFolder& folder,
                                                       const Context& context);
  [[nodiscard]] static Pipeline load(SnapshotFile& file);
  void save(ArchiveWriter& archive) const;
};

/// Trains, and makes the result the database's model and `options` those of later training.
[[nodiscard]] TrainReport train_and_publish(const DatabaseFolder& folder,
                                            const TrainOptions& options, const Context& context);

/// The model that `options` give. Nothing is written.
[[nodiscard]] Pipeline trial_pipeline(const DatabaseFolder& folder, const TrainOptions& options,
                                      const Context& context);

}  // namespace sang
