#include "index/store/store.h"

#include "index/store/bytes.h"
#include "index/store/content.h"
#include "index/store/keys.h"
#include "ingest/terms/analyzer.h"
#include "ingest/terms/version.h"

namespace sang {
namespace {

std::vector<std::string> keys_of(std::span<const std::uint64_t> rows, const std::string& prefix) {
  std::vector<std::string> keys;
  keys.reserve(rows.size());
  for (const std::uint64_t row : rows) keys.push_back(key_of(row, prefix));
  return keys;
}

std::uint64_t number_at(const Tables& tables, std::string_view key) {
  const auto bytes = tables.get(Table::settings, key);
  return bytes ? ByteReader(*bytes).number() : 0;
}

}  // namespace

std::string vector_prefix(const Analysis& analysis, const std::string& signature) {
  return key_of(hash_bytes(encode(analysis) + signature));
}

std::string encode(const Analysis& analysis) {
  std::string bytes;
  ByteWriter writer(bytes);
  writer.number(analysis.stopwords ? 1 : 0);
  writer.text(analysis.stopwords.value_or(""));
  writer.text(analysis.synonyms);
  writer.text(analysis.stemmer);
  writer.number(analysis.whole_page ? 1 : 0);
  return bytes;
}

Analysis decode_analysis(std::string_view bytes) {
  ByteReader reader(bytes);
  Analysis analysis;
  const bool own_stopwords = reader.number() != 0;
  if (const std::string_view list = reader.text(); own_stopwords) analysis.stopwords = list;
  analysis.synonyms = reader.text();
  analysis.stemmer = reader.text();
  analysis.whole_page = reader.number() != 0;
  return analysis;
}

Analysis Store::analysis() const {
  const auto bytes = tables_.get(Table::settings, kAnalysisKey);
  return bytes ? decode_analysis(*bytes) : Analysis();
}

std::string Store::signature() const {
  // It is written with the first vector.
  return tables_.get(Table::settings, kTermsKey).value_or(terms_signature());
}

bool Store::has_current_terms() const { return signature() == terms_signature(); }

bool Store::has_stray_vectors() const {
  return tables_.has_keys_outside(Table::vectors, vector_prefix(analysis(), signature()));
}

std::vector<Source> Store::sources() const {
  std::vector<Source> sources;
  tables_.scan(Table::settings, kSourcePrefix, [&](std::string_view key, std::string_view value) {
    sources.push_back(decode_source(key.substr(kSourcePrefix.size()), value));
  });
  return sources;
}

std::optional<LabelCase> Store::label_case() const {
  const auto word = tables_.get(Table::settings, kLabelCaseKey);
  return word ? std::optional(word == "join" ? LabelCase::join : LabelCase::keep) : std::nullopt;
}

std::optional<Entry> Store::entry(const std::string& id) const {
  const auto value = tables_.get(Table::catalog, id);
  return value ? std::optional(decode_entry(id, *value)) : std::nullopt;
}

std::optional<Entry> Store::first_entry(const std::function<bool(const Entry&)>& test,
                                        std::string_view prefix) const {
  Entry entry;
  const auto passes = [&](std::string_view id, std::string_view value) {
    return test(entry = decode_entry(id, value));
  };
  return tables_.any_of(Table::catalog, prefix, passes) ? std::optional(entry) : std::nullopt;
}

Renames Store::renames() const {
  return decode_renames(tables_.get(Table::settings, kRenamesKey).value_or(""));
}

std::uint64_t Store::journal_size() const { return number_at(tables_, kJournalSizeKey); }

JournalRecord Store::journal_record(std::uint64_t number) const {
  return decode_journal_record(
      tables_.get(Table::settings, key_of(number, kJournalPrefix)).value_or(""));
}

std::uint64_t Store::next_row() const { return number_at(tables_, kNextRowKey); }

void Store::scan(const std::string& folder, const std::function<void(Entry&&)>& visit) const {
  if (auto itself = entry(folder)) visit(std::move(*itself));
  tables_.scan(
      Table::catalog, folder.empty() ? "" : folder + "/",
      [&](std::string_view id, std::string_view value) { visit(decode_entry(id, value)); });
}

void Store::read_documents(std::span<const std::uint64_t> rows,
                           const std::function<void(const Document&)>& visit) const {
  tables_.read(Table::texts, keys_of(rows, {}),
               [&](std::string_view, std::string_view value) { visit(decode_document(value)); });
}

void Store::read_stored(
    const Analysis& analysis, std::span<const std::uint64_t> rows,
    const std::function<void(std::string_view, std::string_view)>& visit) const {
  if (!has_current_terms()) {
    Analyzer analyzer(analysis);
    return tables_.read(Table::texts, keys_of(rows, {}),
                        [&](std::string_view, std::string_view text) {
                          std::string vector;
                          encode_vector(analyzer.analyze(decode_document(text)), vector);
                          visit(text, vector);
                        });
  }
  constexpr std::size_t kRowsAtOnce = 256;
  for (std::size_t begin = 0; begin < rows.size(); begin += kRowsAtOnce) {
    const auto part = rows.subspan(begin, std::min(kRowsAtOnce, rows.size() - begin));
    std::vector<std::string> vectors;
    tables_.read(Table::vectors, keys_of(part, vector_prefix(analysis, terms_signature())),
                 [&](std::string_view, std::string_view value) { vectors.emplace_back(value); });
    auto vector = vectors.begin();
    tables_.read(Table::texts, keys_of(part, {}),
                 [&](std::string_view, std::string_view value) { visit(value, *vector++); });
  }
}

void Store::read_vectors(const Analysis& analysis, std::span<const std::uint64_t> rows,
                         const std::function<void(const HashVector&)>& visit) const {
  if (!has_current_terms()) {
    Analyzer analyzer(analysis);
    return read_documents(rows,
                          [&](const Document& document) { visit(analyzer.analyze(document)); });
  }
  HashVector vector;
  tables_.read(Table::vectors, keys_of(rows, vector_prefix(analysis, terms_signature())),
               [&](std::string_view, std::string_view value) {
                 decode_vector(value, vector);
                 visit(vector);
               });
}

}  // namespace sang
