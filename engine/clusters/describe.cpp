#include "engine/clusters/describe.h"

#include <algorithm>

#include "classify/clustering/agreement.h"
#include "classify/clustering/profiles.h"
#include "engine/clusters/table_clusters.h"

namespace sang {
namespace {

// A pair may stand for both its words, so this many are looked at for each term that is shown.
constexpr std::size_t kCandidatesPerTerm = 4;

// The term to show for `word`. "bóng đá" says all that "bóng" and "đá" would, so a word gives way
// to a pair that tells nearly as much. "the moon" adds nothing to "moon", so a pair whose other
// half tells nothing must be nearly the only way that the word is used.
std::uint32_t shown_for(const TellingColumn& word, const std::vector<TellingColumn>& telling,
                        const Terms& terms) {
  constexpr double kShareOfTwoWords = 0.6;
  constexpr double kShareOfOneWord = 0.95;
  const std::uint32_t own = terms.parts[word.column][0];
  for (const TellingColumn& pair : telling) {
    const auto [first, second] = terms.parts[pair.column];
    if (!terms.is_pair(pair.column) || (first != own && second != own)) continue;
    const Terms::Parts other{first == own ? second : first, kAbsent};
    const bool both_tell = std::ranges::any_of(
        telling, [&](const TellingColumn& term) { return terms.parts[term.column] == other; });
    if (pair.lead >= (both_tell ? kShareOfTwoWords : kShareOfOneWord) * word.lead)
      return pair.column;
  }
  return word.column;
}

// A pair is left out if one of its words is already there alone.
std::vector<std::string> spell(const std::vector<TellingColumn>& telling, const Terms& terms,
                               std::size_t count) {
  std::vector<std::string> spelled;
  const auto has = [&](std::string_view text) { return std::ranges::contains(spelled, text); };
  for (const TellingColumn& term : telling) {
    if (spelled.size() == count) break;
    const std::uint32_t column =
        terms.is_pair(term.column) ? term.column : shown_for(term, telling, terms);
    const auto [first, second] = terms.parts[column];
    const bool repeats = has(terms.spelling(column)) || has(terms.words[first]) ||
                         (terms.is_pair(column) && has(terms.words[second]));
    if (!repeats) spelled.push_back(terms.spelling(column));
  }
  return spelled;
}

}  // namespace

Clustering describe(const Clusters& clusters, const Dataset& data, const SearchIndex& index,
                    const ClusterOptions& options) {
  Profiles profiles(data, clusters,
                    kCandidatesPerTerm * std::min(options.terms, data.column_count));
  const TableEncoder* table = index.vectorizer.table();
  if (table != nullptr) {
    profiles.centrality = nearness_to_centroids(clusters, data);
    const std::size_t first_term = table->columns().size();
    for (auto& telling : profiles.telling)
      std::erase_if(telling, [&](const TellingColumn& each) { return each.column < first_term; });
  }
  const auto document_at = [&](std::uint32_t row) {
    ClusteredDocument document{.id = std::string(index.name_of(row)),
                               .title = std::string(index.titles[row]),
                               .score = profiles.centrality[row]};
    if (clusters.of_row[row] != kNoCluster) document.cluster = clusters.of_row[row] + 1;
    return document;
  };

  Clustering result;
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
    std::vector<std::uint32_t> rows = clusters.members[cluster];
    Cluster& shown = result.clusters.emplace_back(
        Cluster{.number = cluster + 1,
                .size = rows.size(),
                .terms = spell(profiles.telling[cluster], index.terms, options.terms)});
    std::ranges::stable_sort(rows, std::greater(),
                             [&](std::uint32_t row) { return profiles.centrality[row]; });
    for (const std::uint32_t row : rows) {
      for (const std::uint32_t label : data.labels[row]) ++shown.labels[data.label_names[label]];
    }
    rows.resize(std::min(rows.size(), options.central));
    std::ranges::transform(rows, std::back_inserter(shown.central), document_at);
  }
  std::ranges::transform(index.rows_by_id, std::back_inserter(result.documents), document_at);
  if (table != nullptr) add_centroids(clusters, data, *table, result.clusters);
  result.agreement = compare_with_labels(data, clusters, result.clusters);
  return result;
}

}  // namespace sang
