#include "engine/queries/search_index.h"

#include <algorithm>

#include "engine/queries/stored_corpus.h"
#include "engine/queries/stored_options.h"

namespace sang {
namespace {

StringTable table_of(const std::vector<Entry>& entries, std::string Entry::* field) {
  StringTable::Builder builder;
  for (const Entry& entry : entries) builder.add(entry.*field);
  return StringTable(std::move(builder));
}

// Those in which `field` is not empty.
std::vector<std::uint32_t> rows_in_order(const std::vector<Entry>& entries,
                                         std::string Entry::* field) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < entries.size(); ++row) {
    if (!(entries[row].*field).empty()) rows.push_back(row);
  }
  std::ranges::sort(rows, {},
                    [&](std::uint32_t row) -> const std::string& { return entries[row].*field; });
  return rows;
}

SearchIndex build(StoredCorpus corpus, const VectorSettings& settings, const Context& context) {
  context.progress("weighing terms", 0, 0);
  Features features = Features::fit(corpus.counts, settings, context);
  SparseMatrix vectors = features.transform(corpus.counts, context);
  const Terms terms = features.terms(corpus.counts);
  corpus.counts.storage.reset();

  std::vector<std::uint32_t> records = rows_in_order(corpus.entries, &Entry::record_id);
  std::vector<std::uint8_t> shared(corpus.entries.size());
  for (std::size_t i = 1; i < records.size(); ++i) {
    if (corpus.entries[records[i - 1]].record_id == corpus.entries[records[i]].record_id)
      shared[records[i - 1]] = shared[records[i]] = 1;
  }
  std::vector<std::uint8_t> from_cluster(corpus.entries.size());
  std::ranges::transform(corpus.entries, from_cluster.begin(), &Entry::is_from_cluster);
  context.progress("preparing to search", 0, 0);
  return {std::move(corpus.revision),
          std::move(corpus.analysis),
          std::move(corpus.sources),
          corpus.missing,
          table_of(corpus.entries, &Entry::id),
          table_of(corpus.entries, &Entry::record_id),
          table_of(corpus.entries, &Entry::title),
          LabelTable(corpus.counts.labels),
          std::move(corpus.counts.label_names),
          rows_in_order(corpus.entries, &Entry::id),
          std::move(records),
          std::move(shared),
          std::move(from_cluster),
          terms,
          std::move(features.frequencies),
          Vectorizer(terms, features.weigher),
          NeighborIndex(std::move(vectors), context)};
}

std::vector<Source> load_sources(ArchiveReader& archive) {
  std::vector<Source> sources(archive.number<std::uint64_t>());
  for (Source& source : sources) source = {.name = archive.text(), .root = archive.text()};
  return sources;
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
  return {file.revision,
          decode_analysis(archive.text()),
          load_sources(archive),
          archive.number<std::uint64_t>(),
          StringTable(archive),
          StringTable(archive),
          StringTable(archive),
          LabelTable(archive),
          archive.texts(),
          archive.array<std::uint32_t>(),
          archive.array<std::uint32_t>(),
          archive.array<std::uint8_t>(),
          archive.array<std::uint8_t>(),
          Terms::load(archive),
          archive.array<std::uint32_t>(),
          Vectorizer(archive),
          NeighborIndex(archive)};
}

void SearchIndex::save(ArchiveWriter& archive) const {
  archive.text(encode(analysis));
  archive.number<std::uint64_t>(sources.size());
  for (const Source& source : sources) {
    archive.text(source.name);
    archive.text(source.root);
  }
  archive.number(missing);
  ids.save(archive);
  record_ids.save(archive);
  titles.save(archive);
  labels.save(archive);
  archive.texts(label_names);
  archive.array(rows_by_id);
  archive.array(records_by_id);
  archive.array(shares_record_id);
  archive.array(is_from_cluster);
  terms.save(archive);
  archive.array(frequencies);
  vectorizer.save(archive);
  neighbors.save(archive);
}

std::vector<std::string> SearchIndex::records_called(std::string_view record_id) const {
  std::vector<std::string> found;
  for (const std::uint32_t row : std::ranges::equal_range(
           records_by_id, record_id, {}, [&](std::uint32_t each) { return record_ids[each]; })) {
    found.emplace_back(ids[row]);
  }
  return found;
}

std::uint32_t SearchIndex::row_of(std::string_view id) const {
  const auto found =
      std::ranges::lower_bound(rows_by_id, id, {}, [&](std::uint32_t row) { return ids[row]; });
  return found != rows_by_id.end() && ids[*found] == id ? *found : kAbsent;
}

std::vector<std::uint32_t> SearchIndex::rows_within(const std::string& folder) const {
  if (const std::uint32_t row = row_of(folder); row != kAbsent) return {row};
  const std::string prefix = folder + "/";
  const auto found = std::ranges::equal_range(
      rows_by_id, std::string_view(prefix), {},
      [&](std::uint32_t row) { return ids[row].substr(0, prefix.size()); });
  return {found.begin(), found.end()};
}

}  // namespace sang
