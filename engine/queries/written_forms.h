#pragma once

#include "ingest/document.h"
#include "ingest/terms/analyzer.h"
#include "sang/results.h"

namespace sang {

/// Spells each term as `document` first writes it. One that has no stretch of its own there, such
/// as a word of a synonym's standard form, stays as it is.
void spell_as_written(Explanation& explanation, const Document& document, Analyzer& analyzer);

}  // namespace sang
