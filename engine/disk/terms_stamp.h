#pragma once

#include "index/data/archive.h"
#include "ingest/terms/analysis.h"

// A model that has left its database has no text to analyse again. So it records how its terms
// were made, and is refused where they would be made otherwise.
namespace sang {

void save_terms_stamp(ArchiveWriter& archive, const Analysis& analysis);
/// Throws `Error` with the cause and the way out.
void check_terms_stamp(ArchiveReader& archive);

}  // namespace sang
