#pragma once

#include <filesystem>

#include "engine/disk/database_folder.h"
#include "engine/disk/paths.h"

namespace sang {

/// Throws a usage `Error` if `output` would be written into any database's folder.
inline void refuse_output_in_database(const std::filesystem::path& output) {
  for (std::filesystem::path folder = resolved(output); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (std::error_code error; std::filesystem::exists(folder / kDatabaseMarker, error)) {
      throw Error::usage(output.string() +
                         " would be written into a database. Choose another place.");
    }
  }
}

}  // namespace sang
