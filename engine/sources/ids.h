#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "index/store/catalog.h"

namespace sang {

/// The id that the file or folder at `path` has, or would have. Empty if it is in no source.
[[nodiscard]] std::string id_of_path(const std::vector<Source>& sources, const std::string& path);

/// The ids, of documents or folders, that a user's `target` means: itself if anything is stored
/// under that id, or the record of that name, or else whatever is indexed at or under that path.
/// With no `sources` it is never a path. Throws `Error` if there is none, or if several records
/// have the name.
[[nodiscard]] std::vector<std::string> ids_meant_by(
    const std::string& target, const std::vector<Source>* sources,
    const std::function<bool(const std::string& id)>& has_documents,
    const std::function<std::vector<std::string>(const std::string& record_id)>& records_called);

}  // namespace sang
