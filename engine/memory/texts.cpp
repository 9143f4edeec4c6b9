#include "engine/memory/texts.h"

#include <map>
#include <mutex>
#include <utility>

#include "index/data/parallel.h"
#include "ingest/read.h"

namespace sang {
namespace {

class TextReader {
 public:
  TextReader(Texts texts, AnalyzerPool& pool) : texts_(texts), analyzers_(pool) {}

  const HashVector& analyze(std::size_t number, unsigned worker) {
    Document document;
    try {
      document = read_document(texts_[number]);
    } catch (const Error& error) {
      const std::scoped_lock lock(mutex_);
      failures_[number] = error.what();
    }
    return analyzers_[worker].analyze(document);
  }

  void tell_failures(const Context& context) const {
    for (const auto& [number, cause] : failures_)
      context.skip("the text at index " + std::to_string(number), cause);
  }

 private:
  Texts texts_;
  Analyzers analyzers_;
  std::mutex mutex_;
  std::map<std::size_t, std::string> failures_;
};

}  // namespace

void analyze_texts(Texts texts, AnalyzerPool& pool,
                   const std::function<void(std::size_t, const HashVector&)>& visit,
                   const Context& context) {
  constexpr std::size_t kTextsInJob = 16;
  TextReader reader(texts, pool);
  parallel_ranges(context, texts.size(), kTextsInJob,
                  [&](std::size_t begin, std::size_t end, unsigned worker) {
                    for (std::size_t i = begin; i < end; ++i) visit(i, reader.analyze(i, worker));
                  });
  reader.tell_failures(context);
}

Corpus gather_texts(Texts texts, std::vector<std::vector<std::string>> labels, AnalyzerPool& pool,
                    bool with_pairs, const Context& context) {
  if (texts.empty()) throw Error::usage("there are no texts to learn from.");
  TextReader reader(texts, pool);
  const auto read = [&](std::size_t begin, std::size_t end, unsigned worker, const auto& visit) {
    for (std::size_t i = begin; i < end; ++i) visit(reader.analyze(i, worker));
  };
  Corpus corpus = gather_corpus({std::move(labels), read}, with_pairs, context);
  reader.tell_failures(context);
  return corpus;
}

}  // namespace sang
