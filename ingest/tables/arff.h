#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ingest/containers/member.h"
#include "ingest/records/text_stream.h"

namespace sang::records {

/// Whether `text` begins with `@relation` and `@attribute`, comments aside.
[[nodiscard]] bool starts_as_arff(std::string_view text);

/// Reads Weka's format, dense or sparse. `file` is its name in messages.
[[nodiscard]] std::unique_ptr<MemberReader> open_arff(const std::string& file, TextStream stream,
                                                      const ContainerContext& context);

}  // namespace sang::records
