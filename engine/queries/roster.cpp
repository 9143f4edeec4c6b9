#include "engine/queries/roster.h"

#include <algorithm>
#include <utility>

#include "engine/queries/document_names.h"
#include "index/data/term_table.h"

namespace sang {
namespace {

StringTable table_of(const std::vector<Entry>& entries, std::string Entry::* field) {
  StringTable::Builder builder;
  for (const Entry& entry : entries) builder.add(entry.*field);
  return StringTable(std::move(builder));
}

// Those in which `field` is not empty.
std::vector<std::uint32_t> rows_in_order(const std::vector<Entry>& entries,
                                         std::string Entry::* field) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < entries.size(); ++row) {
    if (!(entries[row].*field).empty()) rows.push_back(row);
  }
  std::ranges::sort(rows, {},
                    [&](std::uint32_t row) -> const std::string& { return entries[row].*field; });
  return rows;
}

std::vector<Source> load_sources(ArchiveReader& archive) {
  std::vector<Source> sources(archive.number<std::uint64_t>());
  for (Source& source : sources) source = {.name = archive.text(), .root = archive.text()};
  return sources;
}

}  // namespace

Roster Roster::of(std::vector<Source> sources, const std::vector<Entry>& entries,
                  const std::vector<std::vector<std::uint32_t>>& labels,
                  std::vector<std::string> label_names) {
  std::vector<std::uint32_t> records = rows_in_order(entries, &Entry::record_id);
  std::vector<std::uint8_t> shared(entries.size());
  for (std::size_t i = 1; i < records.size(); ++i) {
    if (entries[records[i - 1]].record_id == entries[records[i]].record_id)
      shared[records[i - 1]] = shared[records[i]] = 1;
  }
  return {std::move(sources),
          table_of(entries, &Entry::id),
          table_of(entries, &Entry::record_id),
          table_of(entries, &Entry::title),
          LabelTable(labels),
          std::move(label_names),
          rows_in_order(entries, &Entry::id),
          std::move(records),
          std::move(shared)};
}

Roster Roster::load(ArchiveReader& archive) {
  return {load_sources(archive),
          StringTable(archive),
          StringTable(archive),
          StringTable(archive),
          LabelTable(archive),
          archive.texts(),
          archive.array<std::uint32_t>(),
          archive.array<std::uint32_t>(),
          archive.array<std::uint8_t>()};
}

void Roster::save(ArchiveWriter& archive) const {
  archive.number<std::uint64_t>(sources.size());
  for (const Source& source : sources) {
    archive.text(source.name);
    archive.text(source.root);
  }
  ids.save(archive);
  record_ids.save(archive);
  titles.save(archive);
  labels.save(archive);
  archive.texts(label_names);
  archive.array(rows_by_id);
  archive.array(records_by_id);
  archive.array(shares_record_id);
}

std::string_view Roster::name_of(std::uint32_t row) const {
  return document_name(ids[row], record_ids[row], shares_record_id[row] != 0, sources);
}

std::vector<std::uint32_t> Roster::records_called(std::string_view record_id) const {
  const auto found = std::ranges::equal_range(records_by_id, record_id, {},
                                              [&](std::uint32_t row) { return record_ids[row]; });
  return {found.begin(), found.end()};
}

std::uint32_t Roster::row_of(std::string_view id) const {
  const auto found =
      std::ranges::lower_bound(rows_by_id, id, {}, [&](std::uint32_t row) { return ids[row]; });
  return found != rows_by_id.end() && ids[*found] == id ? *found : kAbsent;
}

std::vector<std::uint32_t> Roster::rows_within(const std::string& folder) const {
  if (const std::uint32_t row = row_of(folder); row != kAbsent) return {row};
  const std::string prefix = folder + "/";
  const auto found = std::ranges::equal_range(
      rows_by_id, std::string_view(prefix), {},
      [&](std::uint32_t row) { return ids[row].substr(0, prefix.size()); });
  return {found.begin(), found.end()};
}

}  // namespace sang
