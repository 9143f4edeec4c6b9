#pragma once

#include <filesystem>

#include "engine/disk/database_folder.h"

namespace sang {

/// Throws a usage `Error` if writing `file` would replace a file that `folder` has indexed, a part
/// of any database, or something that is not a file.
void check_destination(const std::filesystem::path& file, const DatabaseFolder& folder,
                       const Context& context);

}  // namespace sang
