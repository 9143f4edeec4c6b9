#pragma once

#include "engine/disk/store_writer.h"
#include "engine/indexing/scopes.h"
#include "sang/results.h"

namespace sang {

/// Brings the store in line with the files of `scopes`, reading only those that may have changed.
/// Throws `Error`, with nothing changed, if most of a source has gone.
[[nodiscard]] IndexReport refresh(const Scopes& scopes, const IndexOptions& options,
                                  StoreWriter& writer, const Context& context);

}  // namespace sang
