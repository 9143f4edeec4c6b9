#include "ingest/cells.h"

#include <array>
#include <charconv>
#include <cstring>

#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

using Length = std::uint16_t;

template <typename T>
void append_number(T value, std::string& cells) {
  cells.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void append_text(std::string_view text, std::string& cells) {
  text = truncated(text, UINT16_MAX);
  append_number(static_cast<Length>(text.size()), cells);
  cells += text;
}

}  // namespace

void start_cells(Absent absent, std::string& cells) { cells.assign(1, static_cast<char>(absent)); }

void append_cell(const Cell& cell, std::string& cells) {
  append_number(cell.position << 2 | static_cast<std::uint32_t>(cell.kind), cells);
  append_text(cell.column, cells);
  if (cell.kind == CellKind::number) append_number(cell.number, cells);
  if (cell.kind == CellKind::category) append_text(cell.category, cells);
}

CellReader::CellReader(std::string_view cells) : rest_(cells) {
  if (!rest_.empty()) absent_ = static_cast<Absent>(take(1)[0]);
}

std::string_view CellReader::take(std::size_t size) {
  if (size > rest_.size()) throw Error("a row in the database is damaged");
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

template <typename T>
T CellReader::number() {
  T value{};
  std::memcpy(&value, take(sizeof value).data(), sizeof value);
  return value;
}

bool CellReader::next(Cell& cell) {
  if (rest_.empty()) return false;
  const auto head = number<std::uint32_t>();
  cell = {take(number<Length>()), head >> 2, static_cast<CellKind>(head & 3)};
  if (cell.kind == CellKind::number) cell.number = number<float>();
  if (cell.kind == CellKind::category) cell.category = take(number<Length>());
  return true;
}

std::string title_of_cells(std::string_view cells) {
  constexpr std::size_t kEnough = 48;
  std::string title;
  CellReader reader(cells);
  for (Cell cell; reader.next(cell);) {
    if (cell.kind != CellKind::number && cell.kind != CellKind::category) continue;
    if (title.size() >= kEnough) return title + ", …";
    if (!title.empty()) title += ", ";
    if (cell.is_missing()) {
      title += '?';
    } else if (cell.kind == CellKind::category) {
      title += truncated(cell.category, kEnough);
    } else {
      std::array<char, kEnough> digits{};
      title.append(digits.data(), std::to_chars(digits.begin(), digits.end(), cell.number).ptr);
    }
  }
  return title;
}

}  // namespace sang
