#include <algorithm>

#include "engine/queries/snapshots.h"
#include "index/data/table_encoder.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::string describe_stopwords(const Analysis& analysis) {
  if (!analysis.stopwords) return "default";
  return analysis.stopwords->empty() ? "none" : "from a file";
}

}  // namespace

Info Database::info(const Context& context) const {
  constexpr std::size_t kCommonest = 20;
  const auto held = snapshots_->search({}, context);
  const SearchIndex& index = *held;
  Info info{
      .documents = index.ids.size(), .missing = index.missing, .features = index.terms.size()};
  for (std::size_t row = 0; row < info.documents; ++row) {
    info.labeled += index.labels[row].empty() ? 0 : 1;
    for (const std::uint32_t label : index.labels[row]) ++info.labels[index.label_names[label]];
  }
  for (const Source& source : index.sources) info.sources[source.name] = source.root;
  info.settings["stopwords"] = describe_stopwords(index.analysis);
  info.settings["synonyms"] = index.analysis.synonyms.empty() ? "none" : "from a file";
  info.settings["stemmer"] = index.analysis.stemmer.empty() ? "none" : index.analysis.stemmer;
  info.settings["text"] = index.analysis.whole_page ? "whole page" : "main text";
  const TableEncoder* table = index.vectorizer.table();
  const std::size_t first = table != nullptr ? table->columns().size() : 0;
  for (std::size_t feature = first; feature < std::min(first + kCommonest, info.features);
       ++feature) {
    info.commonest.push_back({index.terms.spelling(feature), index.frequencies[feature]});
  }
  return info;
}

}  // namespace sang
