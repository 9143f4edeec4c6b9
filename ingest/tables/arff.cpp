#include "ingest/tables/arff.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "ingest/html/ascii.h"
#include "ingest/records/fields.h"
#include "ingest/records/lines.h"
#include "ingest/records/messages.h"
#include "ingest/records/names.h"
#include "ingest/tables/arff_tokens.h"
#include "ingest/tables/row_plan.h"

namespace sang::records {
namespace {

using Use = FileColumn::Use;
using Tokens = std::span<const ArffTokens::Token>;

struct Nominal {
  std::size_t column;
  std::string first;  // What a sparse row means by leaving it out.
  std::vector<std::string> sorted;
};

class ArffReader : public MemberReader {
 public:
  ArffReader(const std::string& file, TextStream stream, const ContainerContext& context)
      : file_(file), context_(context), lines_(std::move(stream)), plan_(file, header(), context) {}

  bool next(Member& member) override {
    while (const std::optional<Piece> line = lines_.next()) {
      start_record(member, line->line, false);
      if (!line->damage.empty()) {
        member.damage = line->damage;
      } else if (!tokens_.cut(line->text)) {
        member.damage = "a quote is not closed";
      } else if (tokens_.all().empty()) {
        continue;
      } else {
        read_row(without_weight(tokens_.all()), member);
      }
      return true;
    }
    return false;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error("line " + std::to_string(line_) + " of its ARFF header " + cause);
  }

  Tokens header_line() {
    while (const std::optional<Piece> line = lines_.next()) {
      line_ = line->line;
      if (!line->damage.empty()) refuse("is damaged: " + std::string(line->damage));
      if (!tokens_.cut(line->text)) refuse("has a quote that is not closed");
      if (!tokens_.all().empty()) return tokens_.all();
    }
    throw Error("it has no @data line, as an ARFF file must");
  }

  std::vector<FileColumn> header() {
    std::vector<FileColumn> columns;
    for (Tokens line = header_line(); !line[0].is("@data"); line = header_line()) {
      if (line[0].is("@relation")) continue;
      if (!line[0].is("@attribute") || line.size() < 3) refuse("is not @attribute NAME TYPE");
      FileColumn& column =
          columns.emplace_back(FileColumn{.name = std::string(line[1].text), .is_declared = true});
      const ArffTokens::Token type = line[2];
      if (type.is("{")) {
        column.use = Use::category;
        column.could_be_class = true;
        read_nominal(columns.size() - 1, line.subspan(3));
      } else if (type.is("string")) {
        const std::string plain = plain_name(column.name);
        const bool is_name = plain == "name" || plain == "ten";
        column.use = is_name || meaning_of(column.name).role == Role::id ? Use::names : Use::text;
      } else if (type.is("date")) {
        column.use = Use::dates;
      } else if (!type.is("numeric") && !type.is("real") && !type.is("integer")) {
        refuse("has the type " + in_quotes(type.text) +
               ". sang reads numeric, {nominal}, string and date.");
      }
    }
    return columns;
  }

  // The list may go on over several lines.
  void read_nominal(std::size_t column, Tokens line) {
    Nominal nominal{column};
    for (; line.empty() || !line[0].is("}"); line = line.subspan(1)) {
      if (line.empty()) line = header_line();
      if (line[0].is("}")) break;
      if (line[0].is("@attribute") || line[0].is("@data")) refuse("follows a { that is not closed");
      nominal.sorted.emplace_back(line[0].text);
    }
    if (!nominal.sorted.empty()) nominal.first = nominal.sorted[0];
    std::ranges::sort(nominal.sorted);
    nominals_.push_back(std::move(nominal));
  }

  Tokens without_weight(Tokens row) {
    if (row.size() < 4 || !row.back().is("}") || !row[row.size() - 3].is("{")) return row;
    if (!std::exchange(has_weights_, true) && context_.note)
      context_.note(file_ + ": its rows' weights are not used; each row counts once.");
    return row.first(row.size() - 3);
  }

  void add(std::size_t column, const ArffTokens::Token& token) {
    values_.push_back({column, token.is("?") ? std::string_view() : token.text});
  }

  void read_row(Tokens row, Member& member) {
    values_.clear();
    const bool is_sparse = row[0].is("{");
    if (is_sparse && !read_sparse(row)) {
      member.damage =
          "it is not {INDEX VALUE, …} with rising indexes below " + std::to_string(plan_.width());
      return;
    }
    if (!is_sparse && row.size() != plan_.width()) {
      member.damage = "it has " + std::to_string(row.size()) + " values where the header has " +
                      std::to_string(plan_.width());
      return;
    }
    for (std::size_t i = 0; !is_sparse && i < row.size(); ++i) add(i, row[i]);
    // To a model, a new category is only a missing one.
    if (context_.headings == nullptr) check_nominals(member);
    if (member.damage.empty())
      plan_.fill(values_, is_sparse ? Absent::zero : Absent::missing, member);
  }

  bool read_sparse(Tokens row) {
    if (row.size() % 2 != 0 || !row.back().is("}")) return false;
    auto nominal = nominals_.begin();
    const auto fill_up_to = [&](std::size_t column) {
      for (; nominal != nominals_.end() && nominal->column <= column; ++nominal) {
        if (nominal->column < column) values_.push_back({nominal->column, nominal->first});
      }
    };
    for (std::size_t i = 1; i + 1 < row.size(); i += 2) {
      std::size_t column = 0;
      if (!absl::SimpleAtoi(std::string(row[i].text), &column) || column >= plan_.width() ||
          (!values_.empty() && column <= values_.back().column)) {
        return false;
      }
      fill_up_to(column);
      add(column, row[i + 1]);
    }
    fill_up_to(plan_.width());
    return true;
  }

  void check_nominals(Member& member) const {
    auto value = values_.begin();
    for (const Nominal& nominal : nominals_) {
      while (value->column < nominal.column) ++value;
      if (value->text.empty() || std::ranges::binary_search(nominal.sorted, value->text)) continue;
      member.damage = "the header does not list " + in_quotes(value->text) + " for attribute " +
                      std::to_string(nominal.column + 1);
      return;
    }
  }

  std::string file_;
  const ContainerContext& context_;
  Lines lines_;
  ArffTokens tokens_;
  std::size_t line_ = 0;
  std::vector<Nominal> nominals_;
  RowPlan plan_;  // Made by reading the header, with all that is above.
  std::vector<Value> values_;
  bool has_weights_ = false;
};

}  // namespace

bool starts_as_arff(std::string_view text) {
  for (const std::string_view keyword : {"@relation", "@attribute"}) {
    const auto skip_line = [&] {
      text = html::trim(text.substr(std::min(text.find('\n'), text.size())));
    };
    for (text = html::trim(text); text.starts_with('%');) skip_line();
    if (!html::equals_folded(text.substr(0, keyword.size()), keyword)) return false;
    skip_line();
  }
  return true;
}

std::unique_ptr<MemberReader> open_arff(const std::string& file, TextStream stream,
                                        const ContainerContext& context) {
  return std::make_unique<ArffReader>(file, std::move(stream), context);
}

}  // namespace sang::records
