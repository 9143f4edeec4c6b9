#pragma once

#include <memory>
#include <string_view>

#include "ingest/containers/member.h"

namespace sang {

/// Whether a file is JSON Lines, CSV, TSV or fastText's lines. The terms are `is_container`'s.
[[nodiscard]] bool is_records(std::string_view name, std::string_view head,
                              const RecordOptions& fields = {});

/// Reads a file of which `is_records` is true, from its first byte.
[[nodiscard]] std::unique_ptr<MemberReader> open_records(std::string_view name, ReadBytes read,
                                                         const ContainerContext& context);

}  // namespace sang
