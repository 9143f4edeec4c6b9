#include <algorithm>
#include <bit>

#include "engine/queries/min_score.h"
#include "engine/shards/vocabulary.h"
#include "index/data/parallel.h"
#include "index/neighbors/neighbor_index.h"
#include "index/store/bytes.h"
#include "index/store/content.h"

namespace sang::shards {
namespace {

// Who the rows of a shard, or some queries, are.
struct Identities {
  StringTable ids;
  Array<const std::uint64_t> fingerprints;

  explicit Identities(ArchiveReader& archive)
      : ids(archive), fingerprints(archive.array<std::uint64_t>()) {}

  static void write(ArchiveWriter& archive, const std::vector<Packed>& documents) {
    StringTable::Builder ids;
    std::vector<std::uint64_t> fingerprints;
    for (const Packed& document : documents) {
      ids.add(document.name);
      fingerprints.push_back(document.fingerprint);
    }
    StringTable(std::move(ids)).save(archive);
    write_values<std::uint64_t>(archive, fingerprints);
  }
};

struct Search {
  std::size_t k;
  Metric metric;
  double least_value;
  std::size_t blocks;  // Of queries.
  std::size_t slices;  // Of a block, each merged by itself.
};

void append(const Matches& found, std::string& out) {
  ByteWriter writer(out);
  writer.text(found.query);
  writer.number(found.matches.size());
  for (const Match& match : found.matches) {
    writer.text(match.id);
    writer.hash(std::bit_cast<std::uint64_t>(match.value));
  }
}

}  // namespace

std::vector<Matches> read_matches(std::string_view piece) {
  std::vector<Matches> all;
  for (ByteReader reader(piece); !reader.at_end();) {
    Matches& found = all.emplace_back(Matches{std::string(reader.text())});
    found.matches.resize(reader.number());
    for (Match& match : found.matches) {
      match.id = reader.text();
      match.value = std::bit_cast<double>(reader.hash());
    }
  }
  return all;
}

// An index begins with its rows, so this piece also serves as queries.
Pieces index_rows(Task& task) {
  const Shard shard(task);
  const Corpus corpus = shard.gather(task.context);
  std::vector<Packed> rows;
  rows.reserve(corpus.documents.size());
  for (const std::uint32_t document : corpus.documents) rows.push_back(shard.documents[document]);
  const NeighborIndex index(Vocabulary::load(task.request).transform(corpus.counts, task.context),
                            task.context);
  return one_piece([&](ArchiveWriter& archive) {
    Identities::write(archive, rows);
    index.save(archive);
  });
}

Pieces weigh_queries(Task& task) {
  const Vocabulary vocabulary = Vocabulary::load(task.request);
  const Vectorizer vectorizer = vocabulary.vectorizer(Diacritics(task.request));
  // In an order of their own, so that a block that is made again is the same.
  std::vector<Packed> queries = unpack(task.inputs[0]);
  std::ranges::sort(queries, {}, &Packed::whole);
  std::vector<RowBuffer> vectors(queries.size());
  std::vector<SparseRow> rows;
  HashVector typed;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    decode_vector(queries[i].vector, typed);
    vectorizer.transform(typed, vectors[i]);
    rows.push_back(vectors[i].view());
  }
  return one_piece([&](ArchiveWriter& archive) {
    Identities::write(archive, queries);
    SparseMatrix::copy_of(rows, vectorizer.feature_count()).save(archive);
  });
}

Pieces search_rows(Task& task) {
  const auto search = read_value<Search>(task.request);
  ArchiveReader shard = reader_of(task.inputs[0][0]);
  const Identities stored(shard);
  const NeighborIndex index(shard);
  ArchiveReader block = reader_of(task.inputs[0][1]);
  const Identities asking(block);
  const SparseMatrix queries = SparseMatrix::load(block);

  std::vector<Matches> found(queries.size());
  parallel_for(task.context, queries.size(), [&](std::size_t query, unsigned) {
    const auto is_another = [&](std::uint32_t row) {
      return stored.fingerprints[row] != asking.fingerprints[query] ||
             stored.ids[row] != asking.ids[query];
    };
    found[query].query = asking.ids[query];
    for (const auto [row, value] :
         index.nearest({queries[query], search.k, search.metric, is_another})) {
      if (value >= search.least_value)
        found[query].matches.push_back({.id = std::string(stored.ids[row]), .value = value});
    }
  });
  Pieces pieces(search.slices);
  for (std::size_t slice = 0; slice < search.slices; ++slice) {
    pieces[slice].address = task.part % search.blocks * search.slices + slice;
    for (std::size_t query = slice; query < found.size(); query += search.slices)
      append(found[query], pieces[slice].bytes);
  }
  return pieces;
}

// The shards' answers come in the order of their rows, so ties go as on one machine.
Pieces merge_neighbors(Task& task) {
  const auto search = read_value<Search>(task.request);
  const double sign = search.metric.kind == Metric::Kind::cosine ? -1 : 1;
  std::vector<Matches> best = read_matches(task.inputs[0][0]);
  for (const std::string_view piece : std::span(task.inputs[0]).subspan(1)) {
    std::vector<Matches> more = read_matches(piece);
    for (std::size_t query = 0; query < best.size(); ++query) {
      std::vector<Match> both;
      std::ranges::merge(
          best[query].matches, more[query].matches, std::back_inserter(both),
          [&](const Match& a, const Match& b) { return sign * a.value < sign * b.value; });
      both.resize(std::min(both.size(), search.k));
      best[query].matches = std::move(both);
    }
  }
  Pieces pieces(1);
  for (const Matches& found : best) append(found, pieces[0].bytes);
  return pieces;
}

Parts similar(Executors& executors, Parts documents, Parts queries, const SimilarOptions& options,
              const Layout& layout, const Context& context) {
  check_min_score(options);
  const Driver driver(executors);
  const VectorSettings settings = VectorSettings().overruled_by(options.vectors);
  const Census census = Census::of(driver, driver.kept(documents), false, context);
  const ShardedCorpus corpus(driver, documents, census, false, settings.pairs, layout);
  const Vocabulary vocabulary = Vocabulary::fit(corpus, settings, false);
  const Parts indexes = driver.kept(
      corpus.map(index_rows, [&](ArchiveWriter& archive) { vocabulary.save(archive); }));

  Parts blocks = indexes;
  if (queries.collection != documents.collection) {
    const Parts dealt =
        deal(driver, queries, Census::of(driver, driver.kept(queries), false, context), 0);
    blocks = driver.kept(driver.map(weigh_queries, {dealt}, [&](ArchiveWriter& archive) {
      vocabulary.save(archive);
      corpus.diacritics().save(archive);
    }));
  }
  constexpr std::size_t kAnswersToMerge = 8;  // In whole blocks, for one task.
  const Search search{options.k, options.metric, options.min_score.value_or(0), blocks.count,
                      (indexes.count - 1) / kAnswersToMerge + 1};
  const auto request = [&](ArchiveWriter& archive) { write_value(archive, search); };
  const Parts answers = driver.map(search_rows, {driver.cross(indexes, blocks)}, request);
  return driver.map(merge_neighbors, {driver.exchange(answers, search.blocks * search.slices)},
                    request);
}

}  // namespace sang::shards
