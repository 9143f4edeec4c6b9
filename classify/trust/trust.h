#pragma once

#include "classify/trust/adjustments.h"
#include "classify/trust/calibrator.h"
#include "classify/trust/familiarity.h"

namespace sang {

/// All that held-out scores tell about a model's scores. Immutable.
struct Trust {
  Calibrator calibrator;
  Familiarity familiarity;
  Brevity brevity;
  Array<const float> offsets;      ///< May be empty.
  Array<const double> thresholds;  ///< Empty unless several labels may apply.

  [[nodiscard]] static Trust load(ArchiveReader& archive) {
    return {Calibrator(archive),
            Familiarity(archive),
            {archive.number<double>(), archive.number<double>()},
            archive.array<float>(),
            archive.array<double>()};
  }

  void save(ArchiveWriter& archive) const {
    calibrator.save(archive);
    familiarity.save(archive);
    archive.number(brevity.usual_features);
    archive.number(brevity.power);
    archive.array(offsets);
    archive.array(thresholds);
  }
};

}  // namespace sang
