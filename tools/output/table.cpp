#include "tools/output/table.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <clocale>
#include <cwchar>
#include <utility>

#include "sang/spreadsheet.h"

namespace sang::tools {
namespace {

constexpr std::string_view kGap = "  ";
constexpr std::size_t kMostHeld = 1000;

struct Fitted {
  std::size_t bytes = 0;
  std::size_t width = 0;
};

// As much of `text` as takes `limit` columns. A combining tone takes none, and a Han character two.
Fitted fit(std::string_view text, std::size_t limit = SIZE_MAX) {
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8);
  Fitted fitted;
  while (fitted.bytes < text.size()) {
    std::mbstate_t state{};
    wchar_t character = '?';
    const std::size_t length =
        std::mbrtowc(&character, &text[fitted.bytes], text.size() - fitted.bytes, &state);
    const std::size_t width = std::abs(wcwidth(character));
    if (fitted.width + width > limit) break;
    fitted = {fitted.bytes + (length - 1 < MB_LEN_MAX ? length : 1), fitted.width + width};
  }
  uselocale(before);
  return fitted;
}

std::string shortened(const std::string& text, std::size_t width, bool from_left) {
  const std::size_t whole = fit(text).width;
  if (whole <= width) return text;
  return from_left ? "…" + text.substr(fit(text, whole - width + 1).bytes)
                   : text.substr(0, fit(text, width - 1).bytes) + "…";
}

}  // namespace

Table::Table(Console& console, std::vector<Column> columns)
    : console_(console), columns_(std::move(columns)), widths_(columns_.size()) {}

void Table::add_row(std::span<const std::string_view> cells) {
  if (!std::exchange(has_rows_, true)) {
    std::vector<std::string> header;
    header.reserve(columns_.size());
    for (const Column& column : columns_) header.push_back(column.name);
    add(header);
  }
  if (!console_.is_terminal()) return print_tsv(cells);
  std::vector<std::string>& row = held_.emplace_back();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    widths_[i] = std::max(widths_[i], fit(row.emplace_back(printable(cells[i]))).width);
  }
  if (held_.size() == kMostHeld) finish();
}

void Table::print_tsv(std::span<const std::string_view> cells) {
  line_.clear();
  for (const std::string_view cell : cells) line_ += cell;
  const bool is_clean = is_printable(line_);
  line_.clear();
  for (const std::string_view cell : cells) {
    const std::string cleaned = is_clean ? std::string() : printable(cell);
    const std::string_view shown = is_clean ? cell : cleaned;
    if (needs_text_mark(shown)) line_ += kTextMark;
    line_ += shown;
    line_ += '\t';
  }
  line_.back() = '\n';
  console_.print(line_);
}

void Table::fit_to_terminal(std::vector<std::size_t>& widths) const {
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const auto is_same = [&](const auto& row) { return row[i] == held_.back()[i]; };
    if (columns_[i].kind == Kind::context && held_.size() < kMostHeld &&
        held_[0][i] == columns_[i].name && std::all_of(held_.begin() + 1, held_.end(), is_same)) {
      widths[i] = 0;
    }
  }
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return;
  std::size_t total = 0;
  for (const std::size_t width : widths) total += width > 0 ? width + kGap.size() : 0;
  // A path is worth twice the room of prose.
  const auto spare = [&](std::size_t i) -> std::size_t {
    constexpr std::size_t kNarrowest = 8;
    if (widths[i] <= kNarrowest || columns_[i].kind == Kind::text ||
        columns_[i].kind == Kind::number)
      return 0;
    return widths[i] * (columns_[i].kind == Kind::prose ? 2 : 1);
  };
  for (; total > window.ws_col + kGap.size(); --total) {
    std::size_t widest = 0;
    for (std::size_t i = 1; i < widths.size(); ++i) widest = spare(i) > spare(widest) ? i : widest;
    if (spare(widest) == 0) return;
    --widths[widest];
  }
}

void Table::finish() {
  std::vector<std::size_t> widths = widths_;
  if (!held_.empty()) fit_to_terminal(widths);
  for (const std::vector<std::string>& cells : std::exchange(held_, {})) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (widths[i] == 0) continue;
      const std::string cell =
          shortened(cells[i], widths[i], /*from_left=*/columns_[i].kind != Kind::prose);
      const std::string padding(widths[i] - std::min(widths[i], fit(cell).width), ' ');
      line += columns_[i].kind == Kind::number ? padding + cell : cell + padding;
      line += kGap;
    }
    line.erase(line.find_last_not_of(' ') + 1);
    console_.print(line + "\n");
  }
}

}  // namespace sang::tools
