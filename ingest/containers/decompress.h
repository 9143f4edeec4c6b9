#pragma once

#include "ingest/containers/byte_stream.h"

namespace sang {

/// What `input` holds, which is gzip, xz, bzip2 or Zstandard, or else deflate as HTTP sends it.
/// Streams that were joined end to end are read as one.
[[nodiscard]] ReadBytes decompressed(ByteStream input);

}  // namespace sang
