#pragma once

#include <memory>
#include <string_view>

#include "ingest/containers/member.h"

namespace sang {

/// Whether a file holds many documents, or a compressed one, by its name and its first
/// `kHeadBytes`. `name` is empty for a pipe. That `fields` are named is a sign of a table. Quick,
/// since it is asked of every file.
[[nodiscard]] bool is_container(std::string_view name, std::string_view head,
                                const RecordOptions& fields = {});

/// Reads a file of which `is_container` is true, from its first byte.
[[nodiscard]] std::unique_ptr<MemberReader> open_container(std::string_view name, ReadBytes read,
                                                           const ContainerContext& context);

}  // namespace sang
