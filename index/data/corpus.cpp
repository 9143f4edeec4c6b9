#include "index/data/corpus.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <utility>

#include "index/data/arena.h"
#include "index/data/numbering.h"
#include "index/data/parallel.h"
#include "index/data/table_rows.h"
#include "index/data/usage.h"
#include "index/data/weigher.h"

namespace sang {
namespace {

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

void number_labels(const CorpusSource& source, Corpus& corpus) {
  std::map<std::string_view, std::uint32_t> numbers;
  for (const auto& names : source.labels) {
    for (const std::string& name : names) numbers.try_emplace(name);
  }
  for (auto& [name, number] : numbers) {
    number = corpus.counts.label_names.size();
    corpus.counts.label_names.emplace_back(name);
  }
  for (const std::uint32_t document : corpus.documents) {
    auto& labels = corpus.counts.labels.emplace_back();
    for (const std::string& name : source.labels[document]) labels.push_back(numbers[name]);
  }
}

class Gatherer {
 public:
  Gatherer(const CorpusSource& source, bool with_pairs, const Context& context)
      : source_(source),
        with_pairs_(with_pairs),
        context_(context),
        arenas_(std::make_shared<std::vector<Arena>>(worker_count(context))),
        cell_arenas_(worker_count(context)),
        documents_(source.labels.size()) {}

  Corpus gather() && {
    add_written();
    const std::vector<Use> uses = count_uses(!bare_.empty(), documents_.size() - bare_.size());
    Diacritics diacritics(describe_words(uses));
    add_restored(diacritics, [&](std::span<const TermHash> terms, std::uint32_t* ranks) {
      numbering_.table().look_up(terms, ranks);
      for (std::uint32_t& each : std::span(ranks, terms.size()))
        each = each < uses.size() ? uses[each].rank() : kAbsent;
    });
    if (is_partly_bare(bare_.size(), documents_.size())) diacritics.strip_unknown_words();
    return finish(std::move(diacritics));
  }

  Corpus gather(const Diacritics& diacritics, const Diacritics::Rank& rank) && {
    add_written();
    add_restored(diacritics, rank);
    return finish(diacritics);
  }

  Usage survey(std::size_t written) && {
    add_written();
    std::vector<Use> uses = count_uses(/*of_pairs=*/true, written);
    return {std::move(numbering_).finish(Diacritics(std::vector<Diacritics::Word>())),
            std::move(uses)};
  }

 private:
  // Documents that were typed without diacritics wait until the others have shown theirs.
  void add_written() {
    in_rounds(documents_.size(),
              [&](std::size_t begin, std::size_t end, unsigned worker, Newcomers& fresh) {
                source_.read(begin, end, worker, [&](const HashVector& vector) {
                  Gathered& document = documents_[begin++];
                  document.fingerprint = fingerprint(vector);
                  document.is_bare = vector.is_bare();
                  document.cells = keep(vector.cells, worker);
                  if (!document.is_bare) add(vector, document, worker, fresh);
                });
              });
    for (std::size_t i = 0; i < documents_.size(); ++i) {
      if (documents_[i].is_bare) bare_.push_back(i);
    }
  }

  Corpus finish(Diacritics diacritics) {
    const bool has_table =
        std::ranges::any_of(documents_, [](const Gathered& each) { return !each.cells.empty(); });
    if (has_table) scatter_equal_rows();
    Corpus corpus{.documents = order()};
    for (const std::uint32_t document : corpus.documents)
      corpus.counts.rows.push_back(documents_[document].row);
    number_labels(source_, corpus);
    corpus.counts.terms =
        std::make_shared<Terms>(std::move(numbering_).finish(std::move(diacritics)));
    corpus.counts.column_count = corpus.counts.terms->size();
    corpus.counts.storage = arenas_;
    if (has_table) {
      std::vector<std::string_view> cells;
      cells.reserve(documents_.size());
      for (const std::uint32_t each : corpus.documents) cells.push_back(documents_[each].cells);
      add_table(corpus.counts, cells, context_);
    }
    return corpus;
  }

  struct Gathered {
    SparseRow row;
    std::string_view cells;
    std::uint64_t fingerprint = 0;
    std::uint32_t words = 0;
    bool is_bare = false;
  };

  void in_rounds(std::size_t size,
                 const std::function<void(std::size_t, std::size_t, unsigned, Newcomers&)>& read) {
    constexpr std::size_t kPart = 32;
    std::vector<Newcomers> newcomers(std::max(32U, 4 * worker_count(context_)));
    for (std::size_t done = 0; done < size;) {
      context_.progress("loading", done, size);
      const std::size_t round =
          std::min({size - done, done / 2 + 2 * kPart, kPart * newcomers.size()});
      parallel_ranges(context_, round, kPart,
                      [&](std::size_t begin, std::size_t end, unsigned worker) {
                        read(done + begin, done + end, worker, newcomers[begin / kPart]);
                      });
      for (Newcomers& fresh : newcomers) numbering_.admit(fresh);
      done += round;
    }
  }

  void add(const HashVector& vector, Gathered& document, unsigned worker, Newcomers& fresh) const {
    Arena& arena = (*arenas_)[worker];
    const std::size_t terms = with_pairs_ ? vector.hashes.size() : vector.words.size();
    const auto is_kept = [&](Mark mark) { return mark.term() < terms; };
    const auto columns = arena.take<std::uint32_t>(terms);
    const auto values = arena.take<float>(terms);
    const auto marks = arena.take<Mark>(std::ranges::count_if(vector.marks, is_kept));
    numbering_.look_up(vector, columns, fresh);
    std::copy_n(vector.counts.begin(), terms, values.begin());
    std::ranges::copy_if(vector.marks, marks.begin(), is_kept);
    document.row = {columns, values, marks};
    document.words = vector.words.size();
  }

  std::string_view keep(std::string_view cells, unsigned worker) {
    if (cells.empty()) return {};
    const auto room = cell_arenas_[worker].take<std::uint32_t>(cells.size() / 4 + 1);
    return {static_cast<char*>(std::memcpy(room.data(), cells.data(), cells.size())), cells.size()};
  }

  // Equal rows of a table are no copies: they are how often something happens.
  void scatter_equal_rows() {
    std::uint64_t last = 0;
    std::uint64_t repeats = 0;
    for (const std::uint32_t number : order()) {
      Gathered& document = documents_[number];
      repeats = std::exchange(last, document.fingerprint) == document.fingerprint ? repeats + 1 : 0;
      if (repeats > 0 && document.words == 0)
        document.fingerprint = hash_bytes(document.cells, repeats);
    }
  }

  // From a sample of a large corpus, chosen by content.
  [[nodiscard]] std::vector<Use> count_uses(bool of_pairs, std::size_t written) const {
    constexpr std::size_t kEnough = 4000;
    const std::size_t one_in = std::max<std::size_t>(1, written / kEnough);
    std::vector<Use> uses(numbering_.size());
    std::vector<float> counts;
    for (const Gathered& document : documents_) {
      if (document.fingerprint % one_in != 0) continue;
      const SparseRow& row = document.row;
      counts.assign(row.values.begin(), row.values.end());
      add_marks(counts, row.marks, {1, 1, 1, 1});
      for (std::size_t i = 0; i < (of_pairs ? row.size() : document.words); ++i) {
        ++uses[row.columns[i]].listed;
        uses[row.columns[i]].counted += counts[i] > 0 ? 1 : 0;
      }
    }
    return uses;
  }

  [[nodiscard]] std::vector<Diacritics::Word> describe_words(const std::vector<Use>& uses) const {
    std::vector<Diacritics::Word> words;
    numbering_.for_each_word([&](std::uint32_t column, TermHash hash, std::string_view spelling) {
      words.push_back(uses[column].of_word(spelling, hash));
    });
    return words;
  }

  void add_restored(const Diacritics& diacritics, const Diacritics::Rank& rank) {
    in_rounds(
        bare_.size(), [&](std::size_t begin, std::size_t end, unsigned worker, Newcomers& fresh) {
          HashVector restored;
          for (std::size_t last = begin; begin < end;) {
            for (++last; last < end && bare_[last] == bare_[last - 1] + 1;) ++last;
            source_.read(bare_[begin], bare_[last - 1] + 1, worker, [&](const HashVector& vector) {
              add(diacritics.restore(vector, rank, restored), documents_[bare_[begin++]], worker,
                  fresh);
            });
          }
        });
  }

  [[nodiscard]] std::vector<std::uint32_t> order() const {
    std::vector<std::uint32_t> order(documents_.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) {
      if (documents_[a].fingerprint != documents_[b].fingerprint)
        return documents_[a].fingerprint < documents_[b].fingerprint;
      if (source_.labels[a] != source_.labels[b]) return source_.labels[a] < source_.labels[b];
      return source_.tie_break ? source_.tie_break(a, b) : a < b;
    });
    return order;
  }

  const CorpusSource& source_;
  bool with_pairs_;
  const Context& context_;
  std::shared_ptr<std::vector<Arena>> arenas_;
  std::vector<Arena> cell_arenas_;
  std::vector<Gathered> documents_;
  std::vector<std::uint32_t> bare_;
  Numbering numbering_;
};

}  // namespace

std::uint64_t fingerprint(const HashVector& vector) {
  std::uint64_t hash = hash_bytes(bytes_of<TermHash>(vector.hashes));
  hash = hash_bytes(bytes_of<std::uint32_t>(vector.counts), hash);
  if (!vector.cells.empty()) hash = hash_bytes(vector.cells, hash);
  return hash_bytes(bytes_of<Mark>(vector.marks), hash);
}

Usage survey_usage(const CorpusSource& source, bool with_pairs, std::size_t written,
                   const Context& context) {
  return Gatherer(source, with_pairs, context).survey(written);
}

Corpus gather_part(const CorpusSource& source, bool with_pairs, const Diacritics& diacritics,
                   const Diacritics::Rank& rank, const Context& context) {
  return Gatherer(source, with_pairs, context).gather(diacritics, rank);
}

Corpus gather_corpus(const CorpusSource& source, bool with_pairs, const Context& context) {
  return Gatherer(source, with_pairs, context).gather();
}

}  // namespace sang
