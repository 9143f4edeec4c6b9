#pragma once

#include <string_view>

namespace sang {

/// What a file is wrapped in.
enum class Wrapping { none, zip, tar, warc, gzip, other_compression };

/// Tells by a file's first few hundred bytes.
[[nodiscard]] Wrapping wrapping_of(std::string_view head);

}  // namespace sang
