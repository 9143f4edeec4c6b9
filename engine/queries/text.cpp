#include <algorithm>
#include <set>

#include "engine/disk/store_reader.h"
#include "engine/queries/outputs.h"
#include "engine/sources/analyzing.h"
#include "ingest/unicode.h"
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

// A member's path is clean already, but a record's id may be anything.
std::string as_file_name(const Item& item) {
  constexpr std::size_t kLongestName = 200;
  std::string id(truncated(item.record_id, kLongestName));
  std::ranges::replace_if(id, [](unsigned char c) { return c == '/' || c < ' '; }, '_');
  return join_path(item.member.path, id.starts_with('.') ? "_" + id : id);
}

// Gives each document a .txt file under a folder, and never one given before. Beside the inputs, it
// also spares whatever is there already.
class OutputNames {
 public:
  OutputNames(fs::path folder, const std::vector<Unread>& documents) : folder_(std::move(folder)) {
    for (const Unread& document : documents) {
      const fs::path path(document.name);
      input_folders_.insert(resolved(path.parent_path() / "."));
      if (fs::is_symlink(path)) input_folders_.insert(fs::path(resolved(path)).parent_path());
    }
  }

  fs::path take(const Item& item) {
    fs::path name = item.file.under > 0 ? fs::path(item.file.path_below())
                                        : fs::path(item.file.name).filename();
    if (item.file.pipe) name = "stdin";
    if (item.is_member && !item.key.empty())
      name = join_path(name.string() + ".d", as_file_name(item));
    const bool is_page =
        name.extension() == ".html" || name.extension() == ".htm" || name.extension() == ".txt";
    const std::string stem = folder_ / (is_page ? fs::path(name).replace_extension() : name);
    std::string path = stem + ".txt";
    for (int number = 2; !is_free(path); ++number) {
      path = stem + "-" + std::to_string(number) + ".txt";
    }
    return path;
  }

 private:
  bool is_free(const fs::path& path) {
    const fs::path place = resolved(path);
    return taken_.insert(place).second &&
           (!input_folders_.contains(place.parent_path()) || has_vanished(place));
  }

  fs::path folder_;
  std::set<std::string> input_folders_;
  std::set<std::string> taken_;
};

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
  OutputNames names(folder, documents);
  std::size_t count = 0;
  const auto write = [&](const Item& item, const std::string& text) {
    const fs::path path = names.take(item);
    std::error_code ignored;  // Writing will say what is wrong.
    fs::create_directories(path.parent_path(), ignored);
    NewFile file(path);
    file.write(text);
    file.write("\n");
    file.publish(/*durable=*/false);
    ++count;
  };
  AnalyzerPool analyzers(analysis);
  analyze_all<std::string>(
      documents, analyzers, "reading",
      [&](const Item&, const Document& document, Analyzer&) {
        return shown_text(document, analysis);
      },
      write, context);
  return count;
}

}  // namespace sang
