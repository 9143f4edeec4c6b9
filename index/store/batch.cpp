#include "index/store/batch.h"

#include <utility>

#include "index/store/bytes.h"
#include "index/store/keys.h"
#include "index/store/store.h"
#include "ingest/terms/version.h"

namespace sang {
namespace {

void put_number(Changes& changes, std::string_view key, std::uint64_t number) {
  std::string bytes;
  ByteWriter(bytes).number(number);
  changes.put(Table::settings, key, bytes);
}

}  // namespace

Batch::Batch(const Analysis& analysis)
    : analysis_(encode(analysis)), vector_prefix_(vector_prefix(analysis, terms_signature())) {}

void Batch::touch(std::string_view id) {
  if (!touched_) return;
  touched_->emplace_back(id);
  if (touched_->size() > kMostTouched) touched_.reset();
}

void Batch::put(const Entry& entry) {
  touch(entry.id);
  changes_.put(Table::catalog, entry.id, encode(entry));
}

void Batch::erase_entry(std::string_view id) {
  touch(id);
  changes_.erase(Table::catalog, id);
}

void Batch::put(const Source& source) {
  changes_.put(Table::settings, std::string(kSourcePrefix) + source.name, encode(source));
}

void Batch::erase_source(std::string_view name) {
  changes_.erase(Table::settings, std::string(kSourcePrefix).append(name));
}

void Batch::put(LabelCase label_case) {
  touched_.reset();
  changes_.put(Table::settings, kLabelCaseKey, label_case == LabelCase::join ? "join" : "keep");
}

void Batch::put(const Renames& renames) {
  touched_.reset();
  changes_.put(Table::settings, kRenamesKey, encode(renames));
}

void Batch::push_journal(std::uint64_t size, const JournalRecord& record) {
  changes_.put(Table::settings, key_of(size, kJournalPrefix), encode(record));
  put_number(changes_, kJournalSizeKey, size + 1);
}

void Batch::pop_journal(std::uint64_t size) {
  changes_.erase(Table::settings, key_of(size - 1, kJournalPrefix));
  put_number(changes_, kJournalSizeKey, size - 1);
}

void Batch::put_content(std::uint64_t row, std::string_view document, std::string_view vector) {
  changes_.put(Table::texts, key_of(row), document);
  put_vector(row, vector);
  next_row_ = row + 1;
}

void Batch::put_vector(std::uint64_t row, std::string_view vector) {
  changes_.put(Table::vectors, key_of(row, vector_prefix_), vector);
}

void Batch::erase_content(std::uint64_t row) {
  changes_.erase(Table::texts, key_of(row));
  changes_.erase(Table::vectors, key_of(row, vector_prefix_));
}

void Batch::adopt_analysis() {
  touched_.reset();
  changes_.put(Table::settings, kAnalysisKey, analysis_);
  changes_.put(Table::settings, kTermsKey, terms_signature());
  changes_.erase_range(Table::vectors, key_of(0), vector_prefix_);
  changes_.erase_range(Table::vectors, key_of(UINT64_MAX, vector_prefix_),
                       key_of(UINT64_MAX, key_of(UINT64_MAX)));
}

void Batch::hand_over(Changes& changes) {
  if (const auto next_row = std::exchange(next_row_, std::nullopt)) {
    put_number(changes_, kNextRowKey, *next_row);
    changes_.put(Table::settings, kTermsKey, terms_signature());
  }
  touched_.emplace();
  std::swap(changes, changes_);
  changes_.clear();
}

}  // namespace sang
