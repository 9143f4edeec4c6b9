// A bare document is restored by the syllables of the whole corpus, which are few and go to the
// driver, and by how common some pairs are, which it asks of the executors that add those up.

#include "engine/shards/sharded_corpus.h"

#include <algorithm>
#include <map>
#include <optional>

#include "index/data/usage.h"
#include "index/store/content.h"
#include "ingest/terms/bare.h"

namespace sang::shards {
namespace {

struct [[gnu::packed]] TermUse {
  TermHash hash;
  std::uint32_t listed;
};
// In place of `listed`, from a shard that wants to know.
constexpr std::uint32_t kQuestion = UINT32_MAX;

struct [[gnu::packed]] TermRank {
  TermHash hash;
  std::uint32_t rank;
};

using Syllables = std::map<std::string, Use>;

std::string encode(const Syllables& syllables) {
  return written([&](ArchiveWriter& archive) {
    archive.number(syllables.size());
    for (const auto& [spelling, use] : syllables) {
      archive.text(spelling);
      archive.number(use.listed);
      archive.number(use.counted);
    }
  });
}

void add_to(Syllables& syllables, ArchiveReader archive) {
  for (auto left = archive.number<std::size_t>(); left > 0; --left) {
    Use& use = syllables[archive.text()];
    use.listed += archive.number<std::uint32_t>();
    use.counted += archive.number<std::uint32_t>();
  }
}

// The terms whose ranks it takes to restore `documents`. They do not depend on the answers.
std::vector<TermHash> questions_of(const std::vector<Packed>& documents,
                                   const Diacritics& diacritics) {
  std::vector<TermHash> asked;
  std::size_t distinct = 0;
  const auto drop_repeats = [&] {
    std::ranges::sort(asked);
    asked.erase(std::ranges::unique(asked).begin(), asked.end());
    distinct = asked.size();
  };
  const Diacritics::Rank note = [&](std::span<const TermHash> terms, std::uint32_t* ranks) {
    asked.append_range(terms);
    std::fill_n(ranks, terms.size(), kAbsent);
  };
  HashVector typed;
  HashVector restored;
  for (const Packed& document : documents) {
    if (document.kind != Packed::Kind::bare) continue;
    decode_vector(document.vector, typed);
    static_cast<void>(diacritics.restore(typed, note, restored));
    if (asked.size() > 2 * distinct) drop_repeats();
  }
  drop_repeats();
  return asked;
}

}  // namespace

// Gives the shard's syllables, and then the use of all its terms if any shard will ask.
Pieces survey_terms(Task& task) {
  const bool with_pairs = task.request.number<bool>();
  const auto totals = read_value<Census::Totals>(task.request);
  const std::vector<Packed> documents = unpack(task.inputs[0]);
  const auto [terms, uses] =
      survey_usage(source_of(documents, false), with_pairs && totals.bare > 0,
                   totals.documents - totals.bare, task.context);
  Syllables syllables;
  std::vector<TermUse> all;
  for (std::size_t column = 0; column < terms.size(); ++column) {
    if (totals.bare > 0) all.push_back({terms.hashes[column], uses[column].listed});
    if (terms.is_pair(column)) continue;
    const std::string spelling = terms.spelling(column);
    if (bare_syllable(spelling)) syllables[spelling] = uses[column];
  }
  return {{0, encode(syllables)},
          {0, written([&](ArchiveWriter& archive) { write_values<TermUse>(archive, all); })}};
}

Pieces add_syllables(Task& task) {
  Syllables syllables;
  for (const std::string_view piece : task.inputs[0]) add_to(syllables, reader_of(piece));
  return {{0, encode(syllables)}};
}

Pieces ask_ranks(Task& task) {
  std::vector<std::vector<TermUse>> buckets(task.request.number<std::size_t>());
  const auto send = [&](TermUse use) {
    buckets[bucket_for(use.hash, buckets.size())].push_back(use);
  };
  for (const TermUse use : reader_of(task.inputs[1][1]).array<TermUse>()) send(use);
  for (const TermHash hash : questions_of(unpack(task.inputs[0]), Diacritics(task.request)))
    send({hash, kQuestion});
  return scattered(buckets, task.part);
}

Pieces answer_ranks(Task& task) {
  const std::vector<Received<TermUse>> lists(task.inputs[0].begin(), task.inputs[0].end());
  std::vector<TermHash> asked;
  for (const auto& list : lists) {
    for (const TermUse use : list.values) {
      if (use.listed == kQuestion) asked.push_back(TermHash{use.hash});
    }
  }
  TermTable numbers(asked.size());
  numbers.insert_all(asked);
  std::vector<std::optional<std::uint32_t>> sums(asked.size());
  for (const auto& list : lists) {
    for (const TermUse use : list.values) {
      const std::uint32_t number = numbers.look_up(use.hash);
      if (number != kAbsent && use.listed != kQuestion)
        sums[number] = sums[number].value_or(0) + use.listed;
    }
  }
  std::vector<std::vector<TermRank>> answers(task.request.number<std::size_t>());
  for (const auto& list : lists) {
    for (const TermUse use : list.values) {
      if (use.listed != kQuestion) continue;
      if (const auto sum = sums[numbers.look_up(use.hash)])
        answers[list.sender].push_back({use.hash, Use{*sum}.rank()});
    }
  }
  return scattered(answers, task.part);
}

ShardedCorpus::ShardedCorpus(const Driver& driver, Parts packed, const Census& census,
                             bool names_are_labels, bool with_pairs, const Layout& layout)
    : driver_(driver),
      totals_(census.totals),
      names_are_labels_(names_are_labels),
      with_pairs_(with_pairs),
      inputs_{deal(driver, packed, census, layout.shards)} {
  const Parts shards = inputs_.front();
  const Parts surveys = driver.kept(driver.map(survey_terms, {shards}, [&](ArchiveWriter& archive) {
    archive.number(with_pairs);
    write_value(archive, totals_);
  }));
  Syllables syllables;
  add_to(syllables, driver.fold(add_syllables, driver.firsts(surveys)));
  driver.release(packed);
  std::vector<Diacritics::Word> words;
  for (const auto& [spelling, use] : syllables)
    words.push_back(use.of_word(spelling, word_hash(spelling)));
  diacritics_ = Diacritics(words);
  if (totals_.bare == 0) return;

  const auto request = [&](ArchiveWriter& archive) {
    archive.number(shards.count);
    diacritics_.save(archive);
  };
  const Parts asked =
      driver.exchange(driver.map(ask_ranks, {shards, surveys}, request), shards.count);
  inputs_.push_back(
      driver.kept(driver.exchange(driver.map(answer_ranks, {asked}, request), shards.count)));
}

Parts ShardedCorpus::map(Step step, const Writing& request) const {
  return driver_.map(step, inputs_, [&](ArchiveWriter& archive) {
    describe(archive);
    request(archive);
  });
}

void ShardedCorpus::describe(ArchiveWriter& archive) const {
  archive.number(names_are_labels_);
  archive.number(with_pairs_);
  diacritics_.save(archive);
}

Diacritics ShardedCorpus::diacritics() const {
  Diacritics result = diacritics_;
  if (is_partly_bare(totals_.bare, totals_.documents)) result.strip_unknown_words();
  return result;
}

Shard::Shard(Task& task)
    : Shard(task.request, task.inputs[0],
            task.inputs.size() > 1 ? task.inputs[1] : std::span<const std::string_view>()) {}

Shard::Shard(ArchiveReader& request, std::span<const std::string_view> packed,
             std::span<const std::string_view> answers)
    : names_are_labels(request.number<bool>()),
      with_pairs(request.number<bool>()),
      diacritics(request),
      documents(unpack(packed)) {
  std::vector<TermRank> all;
  for (const std::string_view piece : answers) all.append_range(Received<TermRank>(piece).values);
  ranks = TermTable(all.size());
  for (const TermRank each : all) ranks.insert(each.hash, each.rank);
}

Corpus Shard::gather(const Context& context) const {
  const auto rank = [&](auto hashes, auto found) { ranks.look_up(hashes, found); };
  return gather_part(source_of(documents, names_are_labels), with_pairs, diacritics, rank, context);
}

std::string Shard::needed_ranks() const {
  std::vector<TermRank> needed;
  for (const TermHash hash : questions_of(documents, diacritics)) {
    if (const std::uint32_t rank = ranks.look_up(hash); rank != kAbsent)
      needed.push_back({hash, rank});
  }
  return signed_list<TermRank>(needed, 0);
}

}  // namespace sang::shards
