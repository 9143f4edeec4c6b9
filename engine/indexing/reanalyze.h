#pragma once

#include "engine/disk/store_writer.h"

namespace sang {

/// Makes every vector anew from the stored text. Until the last is done, the old ones hold.
void reanalyze(const Analysis& analysis, StoreWriter& writer, const Context& context);

}  // namespace sang
