#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "engine/sources/item.h"
#include "sang/options.h"

namespace sang {

/// The files of `input`, which must outlive them. Throws `Error` if there are none.
[[nodiscard]] std::vector<Unread> list_files(const Input& input, const Context& context);

/// Takes out of `files` those in `output`, where that lies below one of the folders of `input`.
void pass_over_output(const std::filesystem::path& output, const Input& input,
                      std::vector<Unread>& files, const Context& context);

/// Opens `path` if it is "-" or a pipe, and otherwise gives null.
[[nodiscard]] std::shared_ptr<OpenPipe> open_if_pipe(const std::filesystem::path& path,
                                                     const Context& context);

}  // namespace sang
