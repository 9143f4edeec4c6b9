#include "engine/shards/vocabulary.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "index/data/character_grams.h"
#include "index/data/frequencies.h"

namespace sang::shards {
namespace {

struct Candidate {
  TermHash hash;
  // Where it first stands in the corpus: a shard, and a place among that shard's terms.
  std::uint32_t shard;
  std::uint32_t place;
  std::uint32_t frequency;
  std::uint32_t is_pair;
};

Dataset with_grams_if(bool character_grams, const Dataset& counts) {
  return character_grams ? with_character_grams(counts) : counts;
}

// Those of `candidates`, which are in order of appearance, that may yet be features. They are what
// is left of `distinct` terms.
Pieces best_of(const std::vector<Candidate>& candidates, std::size_t distinct,
               ArchiveReader& request) {
  const auto settings = read_value<VectorSettings>(request);
  std::vector<std::uint32_t> all(candidates.size());
  std::ranges::iota(all, 0);
  std::vector<std::uint32_t> frequencies(candidates.size());
  std::ranges::transform(candidates, frequencies.begin(), &Candidate::frequency);
  std::vector<Candidate> best;
  for (const std::uint32_t chosen :
       select_by_frequency(all, frequencies, distinct, request.number<std::size_t>(), settings)) {
    best.push_back(candidates[chosen]);
  }
  return one_piece([&](ArchiveWriter& archive) {
    archive.number(distinct);
    write_values<Candidate>(archive, best);
  });
}

}  // namespace

Pieces count_terms(Task& task) {
  const Shard shard(task);
  const auto settings = read_value<VectorSettings>(task.request);
  std::vector<std::vector<Candidate>> buckets(task.request.number<std::size_t>());
  const Dataset counts =
      with_grams_if(task.request.number<bool>(), shard.gather(task.context).counts);
  const Frequencies found = count_documents(counts, settings, task.context);
  for (std::uint32_t place = 0; place < found.seen.size(); ++place) {
    const std::uint32_t column = found.seen[place];
    const bool is_pair = counts.terms->is_pair(column);
    if (is_pair && !settings.pairs) continue;
    const TermHash hash = counts.terms->hashes[column];
    buckets[bucket_for(hash, buckets.size())].push_back(
        {hash, static_cast<std::uint32_t>(task.part), place, found.of_column[column], is_pair});
  }
  return scattered(buckets, task.part);
}

Pieces add_terms(Task& task) {
  const std::vector<Received<Candidate>> lists(task.inputs[0].begin(), task.inputs[0].end());
  std::size_t most = 0;
  for (const auto& list : lists) most += list.values.size();
  TermTable numbers(most);
  std::vector<Candidate> terms;
  for (const auto& list : lists) {
    for (const Candidate& candidate : list.values) {
      const std::uint32_t number = numbers.insert(candidate.hash, terms.size());
      if (number == terms.size()) {
        terms.push_back(candidate);
      } else {
        terms[number].frequency += candidate.frequency;
      }
    }
  }
  return best_of(terms, terms.size(), task.request);
}

Pieces choose_terms(Task& task) {
  std::size_t distinct = 0;
  std::vector<Candidate> terms;
  for (const std::string_view piece : task.inputs[0]) {
    ArchiveReader archive = reader_of(piece);
    distinct += archive.number<std::size_t>();
    terms.append_range(archive.array<Candidate>());
  }
  std::ranges::sort(terms, {}, [](const Candidate& term) {
    return (std::uint64_t{term.shard} << 32) | term.place;
  });
  return best_of(terms, distinct, task.request);
}

Vocabulary Vocabulary::fit(const ShardedCorpus& corpus, const VectorSettings& settings,
                           bool character_grams) {
  const Driver& driver = corpus.driver();
  const Parts counted = corpus.map(count_terms, [&](ArchiveWriter& archive) {
    write_value(archive, settings);
    archive.number(corpus.shard_count());
    archive.number(character_grams);
  });
  const auto request = [&](ArchiveWriter& archive) {
    write_value(archive, settings);
    archive.number(corpus.size());
  };
  const Parts added = driver.map(add_terms, {driver.exchange(counted, counted.count)}, request);
  ArchiveReader best = driver.fold(choose_terms, added, request);
  const auto distinct = best.number<std::size_t>();
  const Array<const Candidate> chosen = best.array<Candidate>();
  if (chosen.empty() && distinct > 0) throw no_term_left(distinct, corpus.size());

  const Array<TermHash> hashes(chosen.size());
  const Array<float> scales(chosen.size());
  TermScales scale_of(corpus.size(), settings);
  for (std::size_t feature = 0; feature < chosen.size(); ++feature) {
    hashes[feature] = chosen[feature].hash;
    scales[feature] = scale_of(chosen[feature].frequency, chosen[feature].is_pair != 0);
  }
  return {hashes, Weigher(settings, scales), character_grams};
}

Vocabulary Vocabulary::load(ArchiveReader& archive) {
  return {archive.array<TermHash>(), Weigher(archive), archive.number<bool>()};
}

void Vocabulary::save(ArchiveWriter& archive) const {
  archive.array(hashes);
  weigher.save(archive);
  archive.number(character_grams);
}

SparseMatrix Vocabulary::transform(const Dataset& counts, const Context& context) const {
  const Dataset data = with_grams_if(character_grams, counts);
  TermTable features(hashes.size());
  features.insert_all(hashes);
  const Array<std::uint32_t> of_column(data.column_count);
  features.look_up(data.terms->hashes, of_column.data());
  SparseMatrix vectors =
      Features{.of_column = of_column, .weigher = weigher}.transform(data, context);
  vectors.column_count = hashes.size();
  return vectors;
}

Vectorizer Vocabulary::vectorizer(Diacritics diacritics) const {
  return {hashes, std::move(diacritics), weigher, character_grams};
}

}  // namespace sang::shards
