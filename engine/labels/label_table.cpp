#include "engine/labels/label_table.h"

#include <fmt/format.h>

#include "engine/disk/input_file.h"
#include "ingest/legacy/repair.h"
#include "ingest/records/column.h"
#include "ingest/records/dialect.h"
#include "ingest/records/names.h"
#include "ingest/records/rows.h"
#include "sang/spreadsheet.h"

namespace sang {
namespace {

using records::Row;

struct Header {
  Row row;
  std::size_t id = 0;
  std::size_t label = 0;
};

std::vector<std::size_t> cells_called(const Row& row, std::string_view name) {
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < row.size(); ++cell) {
    if (records::plain_name(row[cell]) == name) cells.push_back(cell);
  }
  return cells;
}

// By these two names alone: a guess might take a column of suggestions for the user's labels.
Header find_header(records::Rows& rows) {
  // Room for titles and notes above it.
  constexpr int kRowsTried = 20;
  Row row;
  for (int tried = 0; tried < kRowsTried && rows.next(row); ++tried) {
    const std::vector<std::size_t> ids = cells_called(row, "id");
    const std::vector<std::size_t> labels = cells_called(row, "label");
    if (ids.empty() || labels.empty()) continue;
    if (ids.size() > 1 || labels.size() > 1)
      throw Error("it has two columns called id, or two called label. Rename one.");
    return {row, ids[0], labels[0]};
  }
  throw Error(
      "it has no header with the columns id and label. Name them so, and save it as CSV or TSV.");
}

LabelRow read_row(const Row& row, const Header& header) {
  LabelRow read{.line = row.line, .damage = std::string(row.damage)};
  if (!read.damage.empty()) return read;
  records::add_labels(without_text_mark(row[header.label]), read.labels);
  for (std::string& label : read.labels) label = repaired_line(label);
  read.id = without_text_mark(row[header.id]);
  if (row.used() > header.row.size()) {
    read.damage = "it has more cells than the header";
  } else if (read.id.empty() && !read.labels.empty()) {
    read.damage = "it has a label but no id";
  }
  return read;
}

}  // namespace

std::vector<LabelRow> read_label_table(const std::filesystem::path& file, const Context& context) {
  try {
    std::string buffer;
    InputFile input(file, buffer, context);
    records::TextStream stream([&](char* out, std::size_t size) { return input.read(out, size); });
    const char delimiter = records::find_delimiter(stream.window());
    records::Rows rows(std::move(stream), delimiter);
    const Header header = find_header(rows);

    std::vector<LabelRow> filled;
    for (Row row; rows.next(row);) {
      if (row.has_cells_of(header.row)) continue;
      LabelRow read = read_row(row, header);
      if (!read.labels.empty() || !read.damage.empty()) filled.push_back(std::move(read));
    }
    return filled;
  } catch (const Error& error) {
    throw Error(fmt::format("cannot read {}: {}", file.string(), error.what()), error.kind());
  }
}

}  // namespace sang
