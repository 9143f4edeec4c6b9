#pragma once

#include <string>

#include "ingest/containers/expansion.h"
#include "ingest/header_fields.h"

namespace sang {

/// The body of a recorded HTTP response, with its chunks joined and its compression undone. Throws
/// `Error` if it cannot be had, or is too much for one document.
[[nodiscard]] std::string http_body(const HeaderFields& response, const Expansion& expansion);

}  // namespace sang
