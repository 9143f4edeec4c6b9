#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "engine/sources/analyzers.h"
#include "index/data/corpus.h"
#include "sang/trained_model.h"

// Each text stands for a row of the caller's, so one that cannot be read is named and left empty.
namespace sang {

/// Shows `visit` each text's terms, on many threads and in no set order.
void analyze_texts(Texts texts, AnalyzerPool& pool,
                   const std::function<void(std::size_t number, const HashVector& terms)>& visit,
                   const Context& context);

/// `labels` has a list for each text.
[[nodiscard]] Corpus gather_texts(Texts texts, std::vector<std::vector<std::string>> labels,
                                  AnalyzerPool& pool, bool with_pairs, const Context& context);

}  // namespace sang
