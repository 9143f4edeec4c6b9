#pragma once

#include <string>
#include <string_view>

#include "engine/disk/database_folder.h"
#include "sang/options.h"

namespace sang {

/// Options as bytes, to remember them and to tell what a snapshot was made with.
[[nodiscard]] std::string encode(const VectorOptions& options);
[[nodiscard]] std::string encode(const TrainOptions& options);
[[nodiscard]] TrainOptions decode_train_options(std::string_view bytes);

/// Those of the last `train`, or else the defaults.
[[nodiscard]] TrainOptions last_train_options(const DatabaseFolder& folder);
void remember_train_options(const DatabaseFolder& folder, const TrainOptions& options);

}  // namespace sang
