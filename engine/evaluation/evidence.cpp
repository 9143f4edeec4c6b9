#include "engine/evaluation/evidence.h"

#include <algorithm>
#include <numeric>

#include "engine/evaluation/sites.h"
#include "engine/sources/ids.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// Calls `read` from many threads with rising keys of the store, and the corpus's row for each.
void in_stored_order(const StoredCorpus& corpus, const Context& context,
                     const std::function<void(std::span<const std::uint64_t> keys,
                                              const std::uint32_t* rows)>& read) {
  std::vector<std::uint32_t> rows(corpus.entries.size());
  std::ranges::iota(rows, 0);
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return corpus.entries[row].row; });
  std::vector<std::uint64_t> keys(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) keys[i] = corpus.entries[rows[i]].row;
  constexpr std::size_t kRowsInAJob = 256;
  parallel_ranges(context, rows.size(), kRowsInAJob,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    read({&keys[begin], end - begin}, &rows[begin]);
                  });
}

std::vector<std::string> sites_of(const StoredCorpus& corpus, const Store& store, Grouping grouping,
                                  const Context& context) {
  std::vector<std::string> sites(corpus.entries.size());
  if (grouping == Grouping::host) {
    in_stored_order(corpus, context, [&](auto keys, const std::uint32_t* row) {
      store.read_documents(keys, [&](const Document& page) { sites[*row++] = host_of(page.url); });
    });
    return sites;
  }
  const Dataset& counts = corpus.counts;
  for (std::size_t row = 0; row < sites.size(); ++row)
    sites[row] = site_folder(corpus.entries[row].id, counts.label_names[counts.labels[row][0]]);
  return sites;
}

// From the store, since the corpus has restored diacritics that a test document would lack.
std::vector<std::uint64_t> signatures_of(const StoredCorpus& corpus, const Store& store,
                                         const Context& context) {
  std::vector<std::uint64_t> signatures(corpus.entries.size());
  in_stored_order(corpus, context, [&](auto keys, const std::uint32_t* row) {
    store.read_vectors(corpus.analysis, keys,
                       [&](const HashVector& terms) { signatures[*row++] = signature(terms); });
  });
  std::ranges::sort(signatures);
  return signatures;
}

Dataset take_unlabeled(StoredCorpus& corpus) {
  std::vector<std::uint32_t> rows;
  std::vector<Entry> labeled;
  for (std::uint32_t row = 0; row < corpus.counts.size(); ++row) {
    corpus.counts.labels[row].empty() ? rows.push_back(row)
                                      : labeled.push_back(std::move(corpus.entries[row]));
  }
  corpus.entries = std::move(labeled);
  return std::exchange(corpus.counts, corpus.counts.labeled()).subset(rows);
}

void refuse_indexed_file(const std::filesystem::path& file, const Store& store) {
  const std::string id = id_of_path(store.sources(), file);
  if (!id.empty() && store.entry(id))
    throw Error::usage(file.string() + " is one of the indexed documents. Choose another name.");
}

}  // namespace

Evidence Evidence::load(const DatabaseFolder& folder, const EvaluateOptions& options,
                        const TrainOptions& train, const Context& context) {
  // The lock is kept here, as what is read after the corpus must be of the same revision.
  const Descriptor held = folder.lock(DatabaseFolder::Lock::shared, context);
  Evidence evidence{StoredCorpus::load(folder, Descriptor(),
                                       {.unlabeled = train.semi != Semi::none,
                                        .pairs = train.vectors.pairs.value_or(true),
                                        .views = train.views},
                                       context)};
  evidence.unlabeled = take_unlabeled(evidence.corpus);
  const StoredCorpus& corpus = evidence.corpus;
  if (const auto& labels = corpus.counts.label_names; labels.size() < 2) {
    throw Error(folder.path().string() + " has " +
                (labels.empty() ? "no labels" : "one label (" + labels[0] + ")") +
                "; an evaluation needs two. Put each topic in its own subfolder, and index the "
                "folder that holds them.");
  }
  const Store store(folder.store_path(), Tables::Access::read);
  if (options.report) refuse_indexed_file(options.report->file, store);
  if (options.group) evidence.sites = sites_of(corpus, store, *options.group, context);
  if (options.test) evidence.signatures = signatures_of(corpus, store, context);
  return evidence;
}

std::uint64_t signature(const HashVector& terms) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < terms.hashes.size(); ++i)
    sum += terms.hashes[i] * (2 * std::uint64_t{terms.counts[i]} + 1);
  return sum;
}

}  // namespace sang
