#include "engine/queries/search_tail.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "engine/disk/recent_changes.h"
#include "index/data/frequencies.h"
#include "index/store/store.h"

namespace sang {
namespace {

// The IDF of a term moves by a hundredth at most over so few documents, unless it is very rare.
constexpr std::size_t kChangedOneIn = 100;

std::optional<std::set<std::string>> few_changes(const SearchIndex& base,
                                                 const std::string& revision,
                                                 const DatabaseFolder& folder) {
  if (base.ids.size() <= kLargeDatabase || base.vectorizer.table() != nullptr) return std::nullopt;
  auto ids = changes_between(folder, base.revision, revision);
  if (ids && ids->size() * kChangedOneIn > base.ids.size()) ids.reset();
  return ids;
}

// The base's feature for each term, or `kAbsent`.
std::vector<std::uint32_t> features_of(const HashVector& terms, const SearchIndex& base) {
  std::vector<std::uint32_t> features(terms.hashes.size(), kAbsent);
  for (const auto& [feature, term] : base.vectorizer.origins(terms)) features[term] = feature;
  return features;
}

class TailBuilder {
 public:
  TailBuilder(const SearchIndex& base, const DatabaseFolder& folder)
      : base_(base), folder_(folder), store_(folder.store_path(), Tables::Access::read) {}

  SearchTail build(const std::set<std::string>& changed) && {
    std::vector<std::uint32_t> hidden;
    for (const std::string& id : changed) {
      if (const std::uint32_t row = base_.row_of(id); row != kAbsent) hidden.push_back(row);
      if (auto entry = store_.entry(id); entry && entry->in_use())
        entries_.push_back(std::move(*entry));
    }
    std::ranges::sort(hidden);
    std::ranges::sort(entries_, {}, &Entry::row);
    for (const Entry& entry : entries_) rows_.push_back(entry.row);

    SearchTail tail{roster(),          folder_.revision(), base_.revision,
                    std::move(hidden), TermTable(),        StringTable(StringTable::Builder())};
    find_new_terms(tail);
    std::vector<RowBuffer> vectors;
    store_.read_vectors(base_.analysis, rows_, [&](const HashVector& terms) {
      tail.transform(base_, terms, vectors.emplace_back());
    });
    std::vector<SparseRow> views(vectors.size());
    std::ranges::transform(vectors, views.begin(), &RowBuffer::view);
    tail.vectors = SparseMatrix::copy_of(views, base_.terms.size() + tail.spellings.size());
    return tail;
  }

 private:
  // Its labels are the base's, and then any new ones.
  [[nodiscard]] Roster roster() const {
    const Renames renames = store_.renames();
    std::vector<std::string> names = base_.label_names;
    std::vector<std::vector<std::uint32_t>> labels;
    for (const Entry& entry : entries_) {
      labels.emplace_back();
      for (const std::string& label : labels_in_force(entry, renames)) {
        labels.back().push_back(std::ranges::find(names, label) - names.begin());
        if (labels.back().back() == names.size()) names.push_back(label);
      }
    }
    // How labels are joined depends on how many documents have each.
    if (names.size() > base_.label_names.size() && store_.label_case() == LabelCase::join)
      throw SearchTail::WillNotDo();
    return Roster::of(store_.sources(), entries_, labels, std::move(names));
  }

  void find_new_terms(SearchTail& tail) const {
    absl::flat_hash_map<TermHash, std::uint32_t> numbers;
    std::vector<TermHash> hashes;
    std::vector<std::uint32_t> frequencies;
    StringTable::Builder spellings;
    HashVector buffer;
    store_.read_vectors(base_.analysis, rows_, [&](const HashVector& typed) {
      if (!typed.cells.empty()) throw SearchTail::WillNotDo();
      const HashVector& terms = base_.vectorizer.restore(typed, buffer);
      const std::vector<std::uint32_t> features = features_of(terms, base_);
      const std::vector<bool> occurs = terms.occurring_terms(Place::boilerplate);
      for (std::size_t term = 0; term < features.size(); ++term) {
        if (features[term] != kAbsent || !occurs[term]) continue;
        const auto [known, is_new] = numbers.try_emplace(terms.hashes[term], hashes.size());
        if (is_new) {
          hashes.push_back(terms.hashes[term]);
          spellings.add(terms.spelling(term));
          frequencies.push_back(0);
        }
        ++frequencies[known->second];
      }
    });
    tail.new_terms = TermTable(hashes.size());
    tail.new_terms.insert_all(hashes);
    tail.spellings = StringTable(std::move(spellings));
    tail.frequencies = std::move(frequencies);
  }

  const SearchIndex& base_;
  const DatabaseFolder& folder_;
  Store store_;
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> rows_;
};

}  // namespace

std::optional<Derivation<SearchTail>> SearchTail::derivation(const SearchIndex& base,
                                                             const DatabaseFolder& folder) {
  const std::string seen = folder.revision();
  auto changed = few_changes(base, seen, folder);
  if (!changed) return std::nullopt;
  auto build = [&base, &folder, seen,
                changed = std::move(changed)](const Descriptor& /*lock*/) mutable {
    // More may have changed before the lock was taken.
    if (const std::string now = folder.revision(); now != seen)
      changed = few_changes(base, now, folder);
    if (!changed) throw WillNotDo();
    return TailBuilder(base, folder).build(*changed);
  };
  return Derivation<SearchTail>{kTailFile, base.revision, std::move(build)};
}

SearchTail SearchTail::load(SnapshotFile& file) {
  ArchiveReader& archive = file.contents;
  return {Roster::load(archive),
          file.revision,
          file.recipe,
          archive.array<std::uint32_t>(),
          TermTable(archive),
          StringTable(archive),
          archive.array<std::uint32_t>(),
          SparseMatrix::load(archive)};
}

void SearchTail::save(ArchiveWriter& archive) const {
  Roster::save(archive);
  archive.array(hidden);
  new_terms.save(archive);
  spellings.save(archive);
  archive.array(frequencies);
  vectors.save(archive);
}

// The terms are weighed under their own numbers, as the base's weights cannot be added to.
void SearchTail::transform(const SearchIndex& base, const HashVector& typed,
                           RowBuffer& vector) const {
  HashVector buffer;
  const HashVector& terms = base.vectorizer.restore(typed, buffer);
  std::vector<std::uint32_t> features = features_of(terms, base);
  TermScales scale_of(base.ids.size(), VectorSettings());
  std::vector<float> scales(features.size());
  vector = {std::vector(features.size(), kAbsent), {terms.counts.begin(), terms.counts.end()}};
  for (std::uint32_t term = 0; term < features.size(); ++term) {
    const bool is_old = features[term] != kAbsent;
    const std::uint32_t number = is_old ? features[term] : new_terms.look_up(terms.hashes[term]);
    if (number == kAbsent) continue;
    scales[term] =
        scale_of((is_old ? base.frequencies : frequencies)[number], term >= terms.words.size());
    features[term] = number + (is_old ? 0 : base.terms.size());
    vector.columns[term] = term;
  }
  Weigher(VectorSettings(), std::move(scales)).weigh(vector, terms.marks);
  for (std::uint32_t& column : vector.columns) column = features[column];
}

}  // namespace sang
