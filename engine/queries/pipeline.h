#pragma once

#include <optional>
#include <string>

#include "classify/classifier.h"
#include "engine/disk/database_folder.h"
#include "engine/disk/snapshot_file.h"
#include "ingest/terms/analysis.h"

namespace sang {

/// All that it takes to classify a document. Immutable.
struct Pipeline {
  std::string revision;
  Analysis analysis;
  Classifier classifier;

  [[nodiscard]] static Pipeline load(SnapshotFile& file);
  void save(ArchiveWriter& archive) const;
};

/// Trains, and makes the result the database's model and `options` those of later training.
[[nodiscard]] TrainReport train_and_publish(const DatabaseFolder& folder,
                                            const TrainOptions& options, const Context& context);

/// The database's model, trained again if it is out of date.
[[nodiscard]] Pipeline current_pipeline(const DatabaseFolder& folder, const Context& context);

/// Likewise, without writing anything.
[[nodiscard]] Pipeline trial_pipeline(const DatabaseFolder& folder, const Context& context);

}  // namespace sang
