#include "sang/text_vectorizer.h"

#include <utility>

#include "engine/disk/formats.h"
#include "engine/disk/terms_stamp.h"
#include "engine/memory/texts.h"
#include "engine/sources/analyzing.h"
#include "index/data/features.h"
#include "index/data/vectorizer.h"
#include "index/store/store.h"

namespace sang {
namespace {

Vectors joined(std::span<const SparseRow> rows) {
  Vectors vectors;
  for (const SparseRow& row : rows) vectors.offsets.push_back(vectors.offsets.back() + row.size());
  vectors.columns.reserve(vectors.offsets.back());
  vectors.values.reserve(vectors.offsets.back());
  for (const SparseRow& row : rows) {
    vectors.columns.append_range(row.columns);
    vectors.values.append_range(row.values);
  }
  return vectors;
}

}  // namespace

struct TextVectorizer::Fitted {
  Analysis analysis;
  Terms terms;
  Vectorizer vectorizer;
  std::shared_ptr<AnalyzerPool> analyzers = std::make_shared<AnalyzerPool>(analysis);
};

TextVectorizer::TextVectorizer(std::shared_ptr<const Fitted> fitted) : fitted_(std::move(fitted)) {}

TextVectorizer TextVectorizer::fit(Texts texts, const VectorOptions& options,
                                   const AnalysisOptions& reading, const Context& context,
                                   Vectors* vectors) {
  const VectorSettings settings = VectorSettings().overruled_by(options);
  const Analysis analysis = overruled({}, reading);
  const auto analyzers = std::make_shared<AnalyzerPool>(analysis);
  const Corpus corpus = gather_texts(texts, std::vector<std::vector<std::string>>(texts.size()),
                                     *analyzers, settings.pairs, context);
  const Features features = Features::fit(corpus.counts, settings, context);
  if (features.columns.empty()) throw Error("the texts have no words, or only stopwords.");
  if (vectors != nullptr) {
    const SparseMatrix matrix = features.transform(corpus.counts, context);
    std::vector<SparseRow> rows(texts.size());
    for (std::size_t row = 0; row < rows.size(); ++row) rows[corpus.documents[row]] = matrix[row];
    *vectors = joined(rows);
  }
  const Terms terms = features.terms(corpus.counts);
  return TextVectorizer(std::make_shared<const Fitted>(
      Fitted{analysis, terms, Vectorizer(terms, features.weigher), analyzers}));
}

TextVectorizer TextVectorizer::from_bytes(std::string_view bytes) {
  ArchiveReader archive = unseal(kVectorizerFormat, bytes);
  check_terms_stamp(archive);
  return TextVectorizer(std::make_shared<const Fitted>(
      Fitted{decode_analysis(archive.text()), Terms::load(archive), Vectorizer(archive)}));
}

std::string TextVectorizer::to_bytes() const {
  return seal(kVectorizerFormat, [&](ArchiveWriter& archive) {
    save_terms_stamp(archive, fitted_->analysis);
    archive.text(encode(fitted_->analysis));
    fitted_->terms.save(archive);
    fitted_->vectorizer.save(archive);
  });
}

std::size_t TextVectorizer::size() const { return fitted_->terms.size(); }

std::vector<std::string> TextVectorizer::terms() const {
  std::vector<std::string> terms(size());
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = fitted_->terms.spelling(i);
  return terms;
}

Vectors TextVectorizer::transform(Texts texts, const Context& context) const {
  std::vector<RowBuffer> buffers(texts.size());
  analyze_texts(
      texts, *fitted_->analyzers,
      [&](std::size_t row, const HashVector& terms) {
        fitted_->vectorizer.transform(terms, buffers[row]);
      },
      context);
  std::vector<SparseRow> rows(buffers.size());
  std::ranges::transform(buffers, rows.begin(), &RowBuffer::view);
  return joined(rows);
}

}  // namespace sang
