#include "engine/disk/store_reader.h"
#include "engine/export/text_files.h"
#include "engine/queries/outputs.h"
#include "engine/sources/analyzing.h"
#include "sang/sang.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

Analysis analysis_of(const fs::path& database, const AnalysisOptions& options,
                     const Context& context) {
  const DatabaseFolder folder(database);
  return overruled(
      folder.has_store() ? StoreReader(folder, context).store().analysis() : Analysis(), options);
}

std::string shown_text(const Document& document, const Analysis& analysis,
                       const Block* omitted = nullptr) {
  return analysis.whole_page ? document.text : main_text(document, omitted);
}

std::vector<std::string> terms_of(const HashVector& vector) {
  const std::vector<bool> counts = vector.occurring_terms(Place::boilerplate);
  std::vector<std::string> terms;
  for (std::size_t term = 0; term < counts.size(); ++term) {
    if (counts[term]) terms.push_back(vector.spelling(term));
  }
  return terms;
}

void read_texts(const Input& input, const Analysis& analysis, bool wants_terms,
                const Sink<Text>& sink, const Context& context) {
  const auto read = [&](const Item& item, const Document& document, Analyzer& analyzer) {
    const Block* headline = analysis.whole_page ? nullptr : headline_of(document);
    Text text{.id = item.id(),
              .title = title_of(document),
              .text = shown_text(document, analysis, headline),
              .encoding = document.encoding,
              .headline = std::string(headline != nullptr ? document.text_of(*headline) : "")};
    if (wants_terms) {
      text.terms = terms_of(analyzer.analyze(document));
      text.language = analyzer.language();
    }
    return text;
  };
  AnalyzerPool analyzers(analysis);
  analyze_all<Text>(
      list_files(input, context), analyzers, "reading", read,
      [&](const Item&, const Text& text) { sink(text); }, context);
}

}  // namespace

void Database::text(const Input& input, const AnalysisOptions& options, const Sink<Text>& sink,
                    const Context& context) const {
  read_texts(input, analysis_of(folder_, options, context), /*wants_terms=*/true, sink, context);
}

void Database::text_without_terms(const Input& input, const AnalysisOptions& options,
                                  const Sink<Text>& sink, const Context& context) const {
  read_texts(input, analysis_of(folder_, options, context), /*wants_terms=*/false, sink, context);
}

std::size_t Database::export_text(const Input& input, const AnalysisOptions& options,
                                  const fs::path& folder, const Context& context) const {
  refuse_output_in_database(folder);
  const std::vector<Unread> documents = list_files(input, context);
  const Analysis analysis = analysis_of(folder_, options, context);
  TextFiles files(folder, documents);
  AnalyzerPool analyzers(analysis);
  analyze_all<std::string>(
      documents, analyzers, "reading",
      [&](const Item&, const Document& document, Analyzer&) {
        return shown_text(document, analysis) + "\n";
      },
      [&](const Item& item, const std::string& text) { files.add(item, text); }, context);
  return files.close(context);
}

}  // namespace sang
