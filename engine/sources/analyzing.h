#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "engine/sources/reading.h"
#include "ingest/read.h"
#include "ingest/terms/analyzer.h"

namespace sang {

/// `current`, except where the user has spoken. Reads the files that `options` name.
[[nodiscard]] Analysis overruled(Analysis current, const AnalysisOptions& options);

/// Reads `documents`, and hands `sink`, in order, what `work` makes of each on some thread.
template <typename Result>
void analyze_all(const std::vector<Unread>& documents, const Analysis& analysis,
                 std::string_view stage,
                 const std::function<Result(const Unread&, const Document&, Analyzer&)>& work,
                 const std::function<void(const Unread&, const Result&)>& sink,
                 const Context& context) {
  std::vector<Analyzer> analyzers(documents.size() > 1 ? worker_count(context) : 1,
                                  Analyzer(analysis));
  read_all<Result>(
      {.stage = stage,
       .count = documents.size(),
       .locate = [&](std::size_t number) { return documents[number]; },
       .work =
           [&](std::size_t number, std::string_view bytes, unsigned worker, Result& result) {
             result = work(documents[number], read_document(bytes), analyzers[worker]);
           },
       .consume = [&](std::size_t number, Result& result) { sink(documents[number], result); }},
      context);
}

}  // namespace sang
