#include "index/data/corpus.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "index/data/parallel.h"

namespace sang {
namespace {

// Hands out pieces of large allocations, which all live as long as it does.
class Arena {
 public:
  template <typename T>
  std::span<T> take(std::size_t count) {
    static_assert(sizeof(T) == sizeof(std::uint32_t));
    if (count > free_.size()) {
      const std::size_t grown = std::size_t{1 << 16}
                                << std::min<std::size_t>(2 * pieces_.size(), 6);
      free_ = pieces_.emplace_back(std::max(count, grown));
    }
    return {reinterpret_cast<T*>(std::exchange(free_, free_.subspan(count)).data()), count};
  }

 private:
  std::vector<Array<std::uint32_t>> pieces_;
  std::span<std::uint32_t> free_;
};

// The terms of some rows that had no column when those rows were read.
struct Newcomers {
  struct Term {
    TermHash hash;
    std::uint32_t* column;  // Where its row awaits it.
    // For a pair, how far before `column` its words' are. For a word, its place in `spellings`.
    std::uint32_t first;
    std::uint32_t second : 31;
    bool is_pair : 1;
  };
  std::vector<Term> terms;
  std::string spellings;
};

// Gives each distinct term a column.
class Numbering {
 public:
  // Writes the columns that are known, and notes the rest. Many threads may do this at once.
  void look_up(const HashVector& vector, std::span<std::uint32_t> columns, Newcomers& fresh) const {
    table_.look_up(std::span(vector.hashes).first(columns.size()), columns.data());
    for (std::uint32_t i = 0; i < columns.size(); ++i) {
      if (columns[i] != kAbsent) continue;
      Newcomers::Term term{vector.hashes[i], &columns[i], 0, 0, i >= vector.words.size()};
      if (term.is_pair) {
        term.first = i - vector.halves[i - vector.words.size()][0];
        term.second = i - vector.halves[i - vector.words.size()][1];
      } else {
        term.first = fresh.spellings.size();
        term.second = vector.words[i].size();
        fresh.spellings += vector.words[i];
      }
      fresh.terms.push_back(term);
    }
  }

  void admit(Newcomers& fresh) {
    make_room(size_ + fresh.terms.size());
    for (std::size_t i = 0; i < fresh.terms.size(); ++i) {
      if (const std::size_t ahead = i + TermTable::kLookAhead; ahead < fresh.terms.size()) {
        table_.prefetch(fresh.terms[ahead].hash);
        __builtin_prefetch(fresh.terms[ahead].column);
      }
      const Newcomers::Term& term = fresh.terms[i];
      *term.column = table_.insert(term.hash, size_);
      if (*term.column != size_) continue;
      hashes_[size_] = term.hash;
      if (term.is_pair) {
        parts_[size_++] = {*(term.column - term.first), *(term.column - term.second)};
      } else {
        parts_[size_++] = {static_cast<std::uint32_t>(words_.size()), kAbsent};
        words_.add(std::string_view(fresh.spellings).substr(term.first, term.second));
      }
    }
    fresh.terms.clear();
    fresh.spellings.clear();
  }

  Terms finish() && {
    // Until now a pair has named the columns of its words.
    for (Terms::Parts& parts : parts_.first(size_)) {
      if (parts[1] != kAbsent) parts = {parts_[parts[0]][0], parts_[parts[1]][0]};
    }
    return {{hashes_.first(size_), hashes_.owner()},
            {parts_.first(size_), parts_.owner()},
            StringTable(std::move(words_))};
  }

 private:
  void make_room(std::size_t terms) {
    if (terms <= hashes_.size()) return;
    // Moving is dear, and the pages of the lists cost nothing until they are used.
    const std::size_t capacity = terms * (terms < (1 << 21) ? 4 : 2);
    const auto grow = [&]<typename T>(Array<T>& list) {
      const Array<T> grown(capacity);
      std::copy_n(list.data(), size_, grown.data());
      list = grown;
    };
    grow(hashes_);
    grow(parts_);
    table_ = TermTable();
    table_ = TermTable(capacity);
    table_.insert_all(hashes_.first(size_));
  }

  TermTable table_;
  Array<TermHash> hashes_;
  Array<Terms::Parts> parts_;
  StringTable::Builder words_;
  std::uint32_t size_ = 0;
};

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::uint64_t fingerprint(const HashVector& vector) {
  std::uint64_t hash = hash_bytes(bytes_of<TermHash>(vector.hashes));
  hash = hash_bytes(bytes_of<std::uint32_t>(vector.counts), hash);
  return hash_bytes(bytes_of<Mark>(vector.marks), hash);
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

}  // namespace

Corpus gather_corpus(const CorpusSource& source, bool with_pairs, const Context& context) {
  const std::size_t size = source.labels.size();
  const auto arenas = std::make_shared<std::vector<Arena>>(worker_count(context));
  std::vector<SparseRow> rows(size);
  std::vector<std::uint64_t> fingerprints(size);
  Numbering numbering;

  const auto read_part = [&](std::size_t begin, std::size_t end, unsigned worker,
                             Newcomers& fresh) {
    Arena& arena = (*arenas)[worker];
    source.read(begin, end, worker, [&](const HashVector& vector) {
      const std::size_t terms = with_pairs ? vector.hashes.size() : vector.words.size();
      const auto is_kept = [&](Mark mark) { return mark.term() < terms; };
      const auto columns = arena.take<std::uint32_t>(terms);
      const auto values = arena.take<float>(terms);
      const auto marks = arena.take<Mark>(std::ranges::count_if(vector.marks, is_kept));
      numbering.look_up(vector, columns, fresh);
      std::copy_n(vector.counts.begin(), terms, values.begin());
      std::ranges::copy_if(vector.marks, marks.begin(), is_kept);
      fingerprints[begin] = fingerprint(vector);
      rows[begin++] = {columns, values, marks};
    });
  };

  // Nine terms in ten are known already. All threads look them up, and then one admits the rest.
  constexpr std::size_t kPart = 32;
  std::vector<Newcomers> newcomers(std::max(32U, 4 * worker_count(context)));
  for (std::size_t done = 0; done < size;) {
    context.progress("loading", done, size);
    const std::size_t round =
        std::min({size - done, done / 2 + 2 * kPart, kPart * newcomers.size()});
    parallel_ranges(context, round, kPart,
                    [&](std::size_t begin, std::size_t end, unsigned worker) {
                      read_part(done + begin, done + end, worker, newcomers[begin / kPart]);
                    });
    for (Newcomers& fresh : newcomers) numbering.admit(fresh);
    done += round;
  }

  Corpus corpus;
  corpus.documents.resize(size);
  std::iota(corpus.documents.begin(), corpus.documents.end(), 0);
  std::ranges::sort(corpus.documents, [&](std::uint32_t a, std::uint32_t b) {
    if (fingerprints[a] != fingerprints[b]) return fingerprints[a] < fingerprints[b];
    if (source.labels[a] != source.labels[b]) return source.labels[a] < source.labels[b];
    return source.tie_break ? source.tie_break(a, b) : a < b;
  });
  for (const std::uint32_t document : corpus.documents)
    corpus.counts.rows.push_back(rows[document]);
  number_labels(source, corpus);
  corpus.counts.terms = std::make_shared<Terms>(std::move(numbering).finish());
  corpus.counts.column_count = corpus.counts.terms->size();
  corpus.counts.storage = arenas;
  return corpus;
}

}  // namespace sang
