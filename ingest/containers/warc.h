#pragma once

#include <memory>

#include "ingest/containers/byte_stream.h"
#include "ingest/containers/expansion.h"
#include "ingest/containers/member.h"

namespace sang {

/// Reads the documents of a WARC or WET file. Where a record gives a content type, its member's
/// bytes begin with that as an HTTP header, so that `read_document` learns the charset.
[[nodiscard]] std::unique_ptr<MemberReader> open_warc(ByteStream input, Expansion expansion,
                                                      const ContainerContext& context);

}  // namespace sang
