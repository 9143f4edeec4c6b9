#include <fmt/format.h>

#include <algorithm>

#include "engine/queries/snapshots.h"
#include "ingest/unicode.h"
#include "sang/sang.h"

namespace sang {
namespace {

// The terms that a label's documents share, as one document that has each as often as they do.
struct Profile {
  HashVector terms;
  std::vector<std::uint32_t> columns;
};

Profile profile_of(const SearchIndex& index, const std::string& label) {
  const std::size_t number =
      std::ranges::find(index.label_names, label) - index.label_names.begin();
  std::vector<std::uint32_t> documents(index.terms.size());
  std::size_t rows = 0;
  for (std::size_t row = 0; row < index.labels.size(); ++row) {
    if (std::ranges::count(index.labels[row], number) == 0) continue;
    ++rows;
    for (const std::uint32_t column : index.neighbors.rows()[row].columns) ++documents[column];
  }
  // What only one of many documents has says nothing of the label.
  constexpr std::size_t kMany = 5;
  Profile profile;
  for (const bool pairs : {false, true}) {
    for (std::uint32_t column = 0; column < documents.size(); ++column) {
      if (documents[column] < (rows >= kMany ? 2U : 1U) || index.terms.is_pair(column) != pairs)
        continue;
      profile.columns.push_back(column);
      profile.terms.hashes.push_back(index.terms.hashes[column]);
      profile.terms.counts.push_back(documents[column]);
      if (!pairs) profile.terms.words.push_back(index.terms.words[index.terms.parts[column][0]]);
    }
  }
  return profile;
}

}  // namespace

Explanation Database::label_terms(const std::string& typed, std::size_t count,
                                  const Context& context) const {
  const auto trained = snapshots_->pipeline(Snapshots::Age::current, context);
  const Pipeline& pipeline = *trained;
  const std::vector<std::string>& labels = pipeline.classifier.labels();
  const auto label = std::ranges::find(labels, composed(to_valid_utf8(typed)));
  if (label == labels.end())
    throw Error::usage(
        fmt::format("there is no label \"{}\". `sang info` lists the labels.", typed));

  const auto held = snapshots_->search({}, context);
  const SearchIndex& index = *held;
  const Profile profile = profile_of(index, *label);
  return pipeline.classifier.explain(
      profile.terms, label - labels.begin(), count,
      [&](std::size_t term) { return index.terms.spelling(profile.columns[term]); });
}

}  // namespace sang
