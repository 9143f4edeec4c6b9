#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "engine/sources/analyzers.h"
#include "engine/sources/list_files.h"
#include "engine/sources/reading.h"
#include "index/data/parallel.h"
#include "ingest/read.h"

namespace sang {

/// `current`, except where the user has spoken. Reads the files that `options` name.
[[nodiscard]] Analysis overruled(Analysis current, const AnalysisOptions& options);

/// Throws `Error` if `item` is a plain document, and `headings` has no text for it to be.
void require_row(const Item& item, const std::vector<Heading>& headings);

/// Reads `files`, and hands `sink`, in order, what `work` makes of each document on some thread.
template <typename Result>
void analyze_all(const std::vector<Unread>& files, AnalyzerPool& pool, std::string_view stage,
                 const std::function<Result(const Item&, const Document&, Analyzer&)>& work,
                 const std::function<void(const Item&, const Result&)>& sink,
                 const Context& context, bool wants_labels = false,
                 const std::vector<Heading>* headings = nullptr) {
  Analyzers analyzers(pool);
  std::vector<Result> results(slot_count(worker_count(context)));
  read_all({.stage = stage,
            .count = files.size(),
            .locate = [&](std::size_t number) { return files[number]; },
            .wants_labels = wants_labels,
            .headings = headings,
            .work =
                [&](const Item& item, std::string_view bytes, std::size_t slot, unsigned worker) {
                  if (headings != nullptr) require_row(item, *headings);
                  results[slot] = work(item, item.read(bytes), analyzers[worker]);
                },
            .consume = [&](const Item& item, std::size_t slot) { sink(item, results[slot]); },
            .drained = [&] { results = std::vector<Result>(results.size()); }},
           context);
}

}  // namespace sang
