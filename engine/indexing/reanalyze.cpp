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

}  // namespace sang
