#include <set>

#include "engine/queries/outputs.h"
#include "engine/sources/analyzing.h"
#include "index/store/store.h"
#include "sang/sang.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

Analysis analysis_of(const fs::path& database, const AnalysisOptions& options,
                     const Context& context) {
  const DatabaseFolder folder(database);
  if (folder.revision().empty()) return overruled({}, options);
  const Descriptor lock = folder.lock(DatabaseFolder::Lock::shared, context);
  return overruled(Store(folder.store_path(), Tables::Access::read).analysis(), options);
}

std::vector<std::string> terms_of(const HashVector& vector) {
  std::vector<bool> counts(vector.counts.begin(), vector.counts.end());
  for (const Mark mark : vector.marks) {
    if (mark.place() != static_cast<std::size_t>(Place::boilerplate)) counts[mark.term()] = true;
  }
  std::vector<std::string> terms;
  for (std::size_t term = 0; term < counts.size(); ++term) {
    if (counts[term]) terms.push_back(vector.spelling(term));
  }
  return terms;
}

// Gives each document a .txt file under a folder, and never an input or one given before.
class OutputNames {
 public:
  OutputNames(fs::path folder, const std::vector<Unread>& documents) : folder_(std::move(folder)) {
    for (const Unread& document : documents) taken_.insert(resolved(document.name));
  }

  fs::path take(const Unread& document) {
    const fs::path name = document.name == "-" ? "stdin" : document.name.substr(document.under);
    const bool is_page =
        name.extension() == ".html" || name.extension() == ".htm" || name.extension() == ".txt";
    const std::string stem = folder_ / (is_page ? fs::path(name).replace_extension() : name);
    std::string path = stem + ".txt";
    for (int number = 2; !taken_.insert(resolved(path)).second; ++number) {
      path = stem + "-" + std::to_string(number) + ".txt";
    }
    return path;
  }

 private:
  fs::path folder_;
  std::set<std::string> taken_;
};

}  // namespace

void Database::text(const Input& input, const AnalysisOptions& options, const Sink<Text>& sink,
                    const Context& context) const {
  const auto read = [](const Unread& unread, const Document& document, Analyzer& analyzer) {
    std::vector<std::string> terms = terms_of(analyzer.analyze(document));
    return Text{unread.name,
                title_of(document),
                main_text(document),
                document.encoding,
                std::string(analyzer.language()),
                std::move(terms)};
  };
  analyze_all<Text>(
      list_documents(input, context), analysis_of(folder_, options, context), "reading", read,
      [&](const Unread&, const Text& text) { sink(text); }, context);
}

std::size_t Database::export_text(const Input& input, const AnalysisOptions& options,
                                  const fs::path& folder, const Context& context) const {
  refuse_output_in_database(folder);
  const std::vector<Unread> documents = list_documents(input, context);
  OutputNames names(folder, documents);
  std::size_t count = 0;
  const auto write = [&](const Unread& document, const std::string& text) {
    const fs::path path = names.take(document);
    std::error_code ignored;  // Writing will say what is wrong.
    fs::create_directories(path.parent_path(), ignored);
    NewFile file(path);
    file.write(text);
    file.write("\n");
    file.publish(/*durable=*/false);
    ++count;
  };
  analyze_all<std::string>(
      documents, analysis_of(folder_, options, context), "reading",
      [](const Unread&, const Document& document, Analyzer&) { return main_text(document); }, write,
      context);
  return count;
}

}  // namespace sang
