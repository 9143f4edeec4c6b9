#include "engine/queries/search_index.h"

#include <algorithm>
#include <optional>

#include "engine/queries/stored_corpus.h"
#include "engine/queries/stored_options.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

SearchIndex build(StoredCorpus corpus, const VectorSettings& settings, const Context& context) {
  context.progress("weighing terms", 0, 0);
  Features features = Features::fit(corpus.counts, settings, context);
  SparseMatrix vectors = features.transform(corpus.counts, context);
  const Terms terms = features.terms(corpus.counts);
  corpus.counts.storage.reset();

  std::vector<std::uint8_t> from_cluster(corpus.entries.size());
  std::ranges::transform(corpus.entries, from_cluster.begin(), &Entry::is_from_cluster);
  context.progress("preparing to search", 0, 0);
  std::optional<NeighborIndex> neighbors;
  std::optional<Vectorizer> vectorizer;
  std::optional<Roster> roster;
  const auto index_vectors = [&] { neighbors.emplace(std::move(vectors), silent(context)); };
  const auto list_the_rest = [&] {
    vectorizer.emplace(terms, features.weigher);
    roster = Roster::of(std::move(corpus.sources), corpus.entries, corpus.counts.labels,
                        std::move(corpus.counts.label_names));
  };
  side_by_side(context, {index_vectors, list_the_rest});
  return {std::move(*roster),
          std::move(corpus.revision),
          std::move(corpus.analysis),
          corpus.missing,
          std::move(from_cluster),
          terms,
          std::move(features.frequencies),
          std::move(*vectorizer),
          std::move(*neighbors)};
}

}  // namespace

Derivation<SearchIndex> SearchIndex::derivation(const DatabaseFolder& folder,
                                                const VectorOptions& options,
                                                const Context& context) {
  const VectorSettings settings = VectorSettings().overruled_by(options);
  // Trying other options should not cost the usual snapshot.
  const char* file = options == VectorOptions() ? kSearchFile : "search-custom.snapshot";
  const auto rebuild = [&folder, &context, settings](Descriptor lock) {
    return build(StoredCorpus::load(folder, std::move(lock),
                                    {.unlabeled = true, .pairs = settings.pairs}, context),
                 settings, context);
  };
  return {file, encode(options), rebuild};
}

SearchIndex SearchIndex::load(SnapshotFile& file) {
  ArchiveReader& archive = file.contents;
  return {Roster::load(archive),           file.revision,
          decode_analysis(archive.text()), archive.number<std::uint64_t>(),
          archive.array<std::uint8_t>(),   Terms::load(archive),
          archive.array<std::uint32_t>(),  Vectorizer(archive),
          NeighborIndex(archive)};
}

void SearchIndex::save(ArchiveWriter& archive) const {
  Roster::save(archive);
  archive.text(encode(analysis));
  archive.number(missing);
  archive.array(is_from_cluster);
  terms.save(archive);
  archive.array(frequencies);
  vectorizer.save(archive);
  neighbors.save(archive);
}

}  // namespace sang
