#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ingest/containers/member.h"
#include "ingest/records/text_stream.h"

// A reader for each format. `file` is its name in messages.
namespace sang::records {

inline constexpr std::string_view kLabelPrefix = "__label__";

[[nodiscard]] std::unique_ptr<MemberReader> open_table(const std::string& file, TextStream stream,
                                                       const ContainerContext& context);

/// JSON Lines, an array of objects, or objects of several lines each.
[[nodiscard]] std::unique_ptr<MemberReader> open_json(const std::string& file, TextStream stream,
                                                      const ContainerContext& context);

[[nodiscard]] std::unique_ptr<MemberReader> open_fasttext(TextStream stream,
                                                          const ContainerContext& context);

}  // namespace sang::records
