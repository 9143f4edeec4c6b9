#include "ingest/records/rows.h"

#include <algorithm>
#include <new>
#include <utility>

#include "ingest/html/ascii.h"

namespace sang::records {
namespace {

// libcsv grows its buffer by a fixed step, 128 bytes unless told.
constexpr std::size_t kBufferStep = std::size_t{1} << 20;

struct Parsed {
  Row& row;
  bool is_complete = false;
};

void end_cell(void* text, std::size_t size, void* parsed) {
  static_cast<Parsed*>(parsed)->row.add({static_cast<const char*>(text), size});
}

void end_row(int /*line_end*/, void* parsed) { static_cast<Parsed*>(parsed)->is_complete = true; }

}  // namespace

std::string_view Row::operator[](std::size_t cell) const {
  if (cell >= size()) return {};
  const std::size_t begin = cell == 0 ? 0 : ends_[cell - 1];
  return std::string_view(text_).substr(begin, ends_[cell] - begin);
}

std::size_t Row::used() const {
  return text_.empty() ? 0 : std::ranges::lower_bound(ends_, text_.size()) - ends_.begin() + 1;
}

void Row::add(std::string_view cell) {
  if (size() == kMaxCells) {
    if (!html::trim(cell).empty()) damage = "it has over 16,384 fields. ARFF has no such limit";
    return;
  }
  // Exports of fixed width pad with NUL.
  while (cell.ends_with('\0')) cell.remove_suffix(1);
  text_ += html::trim(cell);
  ends_.push_back(text_.size());
}

void Row::clear() {
  text_.clear();
  ends_.clear();
  damage = {};
}

Rows::Rows(TextStream stream, char delimiter) : lines_(std::move(stream)), delimiter_(delimiter) {
  csv_init(&parser_, 0);
  csv_set_delim(&parser_, delimiter);
  // By default a stray CR would end the row too.
  csv_set_term_func(&parser_, [](unsigned char c) { return c == '\n' ? 1 : 0; });
  csv_set_blk_size(&parser_, kBufferStep);
}

bool Rows::next(Row& row) {
  while (const auto line = lines_.next()) {
    row.clear();
    row.line = line->line;
    if (!line->damage.empty()) {
      row.damage = line->damage;
    } else if (has_quoted_cell(line->text)) {
      unquote(line->text, row);
    } else {
      split(line->text, row);
    }
    if (!row.damage.empty()) return true;
    row.is_left_open = lines_.is_left_open();
    last_size_ = row.size();
    if (row.bytes() > 0) return true;
  }
  return false;
}

bool Rows::has_quoted_cell(std::string_view line) const {
  for (std::size_t at = line.find('"'); at != std::string_view::npos; at = line.find('"', at + 1)) {
    const std::size_t before = line.substr(0, at).find_last_not_of(' ');
    if (before == std::string_view::npos || line[before] == delimiter_) return true;
  }
  return false;
}

// Without quotes there is nothing to parse, and this is several times as fast as libcsv.
void Rows::split(std::string_view line, Row& row) const {
  for (std::size_t begin = 0; begin <= line.size();) {
    const std::size_t end = std::min(line.find(delimiter_, begin), line.size());
    row.add(line.substr(begin, end - begin));
    begin = end + 1;
  }
}

void Rows::unquote(std::string_view line, Row& row) {
  // Most TSV is written with no thought for quotes, so there they count only if all is in order.
  const bool quotes_may_be_text = delimiter_ == '\t' || delimiter_ == kNoDelimiter;
  restart(CSV_STRICT, row);
  const State state = parse(line, row);
  if (state == State::complete) {
    const bool hides_cells = delimiter_ == '\t' && row.size() < last_size_ &&
                             std::cmp_equal(std::ranges::count(line, '\t') + 1, last_size_);
    if (!hides_cells) return;
  } else if (state == State::in_quotes) {
    line = first_line_ = line;
    if (read_continuation(row)) return lines_.accept_continuation();
  }

  restart(0, row);
  if (quotes_may_be_text) {
    split(line, row);
  } else if (state == State::in_quotes || parse(line, row) != State::complete) {
    row.damage = "it has a quote that is not closed";
  }
}

// Strict parsing stops by the next line with an odd number of quotes, and only such a line comes
// here. So no line is read more than twice.
bool Rows::read_continuation(Row& row) {
  const auto tabs = delimiter_ == '\t' ? std::ranges::count(first_line_, '\t') : 0;
  while (const auto line = lines_.continuation()) {
    const State state = parse(*line, row);
    if (state == State::in_quotes) continue;
    // Two whole rows of TSV, each with a lone quote, are not the ends of one cell.
    const bool is_own_row = tabs > 0 && std::ranges::count(*line, '\t') == tabs &&
                            std::cmp_less_equal(row.size(), tabs + 1);
    return state == State::complete && !is_own_row;
  }
  return false;
}

Rows::State Rows::parse(std::string_view line, Row& row) {
  Parsed parsed{row};
  for (const std::string_view part : {line, std::string_view("\n")}) {
    parsed.is_complete = false;
    if (csv_parse(&parser_, part.data(), part.size(), end_cell, end_row, &parsed) != part.size()) {
      if (csv_error(&parser_) == CSV_ENOMEM) throw std::bad_alloc();
      return State::malformed;
    }
  }
  return parsed.is_complete ? State::complete : State::in_quotes;
}

void Rows::restart(unsigned char options, Row& row) {
  csv_fini(&parser_, nullptr, nullptr, nullptr);
  csv_set_opts(&parser_, options);
  row.clear();
}

}  // namespace sang::records
