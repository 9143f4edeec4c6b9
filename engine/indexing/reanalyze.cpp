#include "engine/indexing/reanalyze.h"

#include <algorithm>

#include "engine/sources/analyzing.h"
#include "index/data/parallel.h"
#include "index/store/content.h"

namespace sang {

void reanalyze(const Analysis& analysis, StoreWriter& writer, const Context& context) {
  writer.open_for_writing();
  std::vector<std::uint64_t> rows;
  writer.store().scan("", [&](Entry&& entry) {
    if (entry.has_content()) rows.push_back(entry.row);
  });
  std::ranges::sort(rows);

  Batch batch(analysis);
  Analyzers analyzers(analysis);
  using Vectors = std::vector<std::string>;
  parallel_map<Vectors>(
      context, rows.size(), 64,
      [&](std::size_t begin, std::size_t end, unsigned worker, Vectors& vectors) {
        vectors.clear();
        writer.store().read_documents({&rows[begin], end - begin}, [&](const Document& document) {
          encode_vector(analyzers[worker].analyze(document), vectors.emplace_back());
        });
      },
      [&](std::size_t begin, const Vectors& vectors) {
        for (const std::string& vector : vectors) batch.put_vector(rows[begin++], vector);
        writer.commit_if_full(batch);
        context.progress("reading the stored text again", begin, rows.size());
      });
  batch.adopt_analysis();
  writer.outdate_snapshots();
  writer.finish(batch);
}

void renew_vectors(StoreWriter& writer, const Context& context) {
  const Analysis analysis = writer.store().analysis();
  if (!writer.store().has_current_terms()) return reanalyze(analysis, writer, context);
  if (!writer.store().has_stray_vectors()) return;
  Batch batch(analysis);
  batch.adopt_analysis();
  writer.finish(batch);
}

}  // namespace sang
