#include "engine/sources/analyzing.h"

#include <algorithm>

#include "ingest/charset.h"

namespace sang {
namespace {

std::string read_list(const std::string& path, std::string_view option) {
  try {
    std::string buffer;
    return decode(InputFile(path, buffer, {}).whole()).text;
  } catch (const Error& error) {
    throw Error("cannot read " + std::string(option) + " " + path + ": " + error.what());
  }
}

}  // namespace

void require_row(const Item& item, const std::vector<Heading>& headings) {
  if (headings.empty() || (item.is_member && !item.member.cells.empty())) return;
  if (std::ranges::count(headings, CellKind::text, &Heading::kind) > 0) return;
  throw Error(
      "it is no row of a table. Give a CSV or ARFF file with the indexed columns, such as \"" +
      headings[0].name + "\".");
}

Analysis overruled(Analysis current, const AnalysisOptions& options) {
  if (options.stopwords == "default") {
    current.stopwords.reset();
  } else if (options.stopwords) {
    current.stopwords =
        *options.stopwords == "none" ? "" : read_list(*options.stopwords, "--stopwords");
  }
  if (options.synonyms)
    current.synonyms =
        *options.synonyms == "none" ? "" : read_list(*options.synonyms, "--synonyms");
  if (options.stemmer) current.stemmer = *options.stemmer == "none" ? "" : *options.stemmer;
  current.whole_page = options.whole_page.value_or(current.whole_page);
  // A mistake should show before any work is done.
  if (options.synonyms || options.stemmer) static_cast<void>(Analyzer(current));
  return current;
}

}  // namespace sang
