#pragma once

#include "engine/disk/store_writer.h"

namespace sang {

/// Makes every vector anew from the stored text. Until the last is done, the old ones hold.
void reanalyze(const Analysis& analysis, StoreWriter& writer, const Context& context);

/// Makes the vectors anew if another sang made them, and drops those of a `reanalyze` that was cut
/// short. Call it before putting or erasing any.
void renew_vectors(StoreWriter& writer, const Context& context);

}  // namespace sang
