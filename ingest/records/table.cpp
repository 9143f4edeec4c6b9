#include <algorithm>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "ingest/records/dialect.h"
#include "ingest/records/fields.h"
#include "ingest/records/label_lists.h"
#include "ingest/records/layout.h"
#include "ingest/records/readers.h"
#include "ingest/records/rows.h"
#include "ingest/records/shapes.h"
#include "ingest/records/spill.h"
#include "ingest/tables/csv_columns.h"
#include "sang/error.h"

namespace sang::records {
namespace {

// What is left of Markdown around a table that was copied from a page or a chat.
bool is_code_fence(const Row& row) { return row.size() == 1 && row[0] == "```"; }

class TableReader : public MemberReader {
 public:
  TableReader(const std::string& file, TextStream stream, char delimiter,
              const ContainerContext& context)
      : file_(file),
        context_(context),
        has_sep_line_(declared_delimiter(stream.window())),
        rows_(std::move(stream), delimiter) {
    failure_ = failure_of([&] { read_sample(); });
    if (sample_.empty()) return;

    // Copies of the header would pass for values of its columns. They come back afterwards, in
    // case it is no header.
    std::optional<std::vector<Row>> other_sample = without_repeated_header(sample_);
    if (other_sample) sample_.swap(*other_sample);
    if (std::optional<CsvTable> table = find_table(file, sample_, delimiter, context)) {
      plan_table(std::move(*table));
    } else {
      plan_records(delimiter);
    }
    if (other_sample) sample_.swap(*other_sample);
  }

  bool next(Member& member) override {
    if (read_record(member)) return true;
    if (const std::string spilled = std::exchange(spill_, {}).note(); !spilled.empty())
      note(spilled);
    return false;
  }

 private:
  void note(const std::string& sentence) const {
    if (context_.note) context_.note(file_ + ": " + sentence);
  }

  void plan_table(CsvTable table) {
    if (table.header) header_ = sample_[*table.header];
    replayed_ = table.first_row;
    width_ = table.plan.width();
    plan_ = std::move(table.plan);
    if (replayed_ > (table.header ? 1 : 0) && replayed_ < sample_.size())
      note("its rows begin at line " + std::to_string(sample_[replayed_].line) +
           ", below titles or units.");
  }

  void plan_records(char delimiter) {
    Layout layout = find_layout(sample_, context_.fields);
    empty_stray_columns(layout.columns);
    width_ = layout.columns.size();
    replayed_ = layout.title_rows;
    std::string remark;
    if (replayed_ > 0) {
      remark = "; the table begins at line " + std::to_string(sample_[replayed_].line);
    }
    if (layout.has_header) header_ = sample_[replayed_++];
    if (layout.has_units) {
      remark += "; line " + std::to_string(sample_[replayed_++].line) + " holds units";
    }
    const auto is_damaged = [](const Row& row) { return !row.damage.empty(); };
    if (std::ranges::all_of(sample_, is_damaged)) {
      fields_.text = 0;
    } else {
      try {
        fields_ = choose_fields(file_, layout.columns, context_, remark);
      } catch (const Error& error) {
        if (sample_.size() > 1 || context_.fields != RecordOptions()) throw;
        throw Error(std::string(error.what()) + " It has only one row, which may be a header.",
                    error.kind());
      }
      spill_ = Spill(layout.columns, fields_, delimiter);
    }
    if (fields_.label)
      separators_ = label_separators(std::span(sample_).subspan(replayed_), *fields_.label);
    if (!separators_.empty()) {
      note("cells with any of \"" + separators_ +
           "\" hold several labels, and were split. Write ['a, b'] to keep one whole.");
    }
  }

  bool read_record(Member& member) {
    // Files that were joined end to end repeat their header.
    do {
      if (replayed_ < sample_.size()) {
        row_ = std::move(sample_[replayed_++]);
      } else if (failure_) {
        std::rethrow_exception(failure_);
      } else if (!rows_.next(row_)) {
        return false;
      }
    } while (row_.damage.empty() && (row_.has_cells_of(header_) || is_code_fence(row_)));
    if (is_total(row_) && is_at_end()) {
      note("line " + std::to_string(row_.line) + " is a total, not a record.");
      return false;
    }

    start_record(member, row_.line, fields_.label.has_value());
    member.may_be_cut_short = row_.is_left_open && row_.size() < width_;
    if (!row_.damage.empty()) {
      member.damage = row_.damage;
    } else if (row_.used() > width_ ||
               row_.size() < (plan_ ? plan_->least_width() : *fields_.text + 1)) {
      member.damage = "it has " + std::to_string(row_.size()) +
                      (row_.size() == 1 ? " field" : " fields") + " where the table has " +
                      std::to_string(width_);
    } else if (plan_) {
      values_.clear();
      for (std::size_t i = 0; i < width_; ++i) values_.push_back({i, row_[i]});
      plan_->fill(values_, Absent::missing, member);
    } else {
      member.bytes = row_[*fields_.text];
      spill_.take(row_, member.bytes);
      if (fields_.label) add_listed_labels(row_[*fields_.label], separators_, *member.labels);
      if (fields_.id) member.id = row_[*fields_.id];
      if (fields_.title) member.title = row_[*fields_.title];
      if (fields_.url) member.url = row_[*fields_.url];
      for (const auto& [field, name] : fields_.others)
        member.other_fields.push_back({name, std::string(row_[field])});
    }
    return true;
  }

  bool is_at_end() {
    if (replayed_ == sample_.size() && !failure_) {
      sample_.clear();
      replayed_ = 0;
      failure_ = failure_of([&] {
        if (Row row; rows_.next(row)) sample_.push_back(std::move(row));
      });
    }
    return replayed_ == sample_.size() && !failure_;
  }

  void read_sample() {
    if (has_sep_line_) rows_.next(row_);
    for (std::size_t bytes = 0; sample_.size() < kSampleRecords && bytes < kSampleBytes;) {
      Row row;
      if (!rows_.next(row)) return;
      bytes += row.bytes();
      sample_.push_back(std::move(row));
    }
  }

  std::string file_;
  const ContainerContext& context_;
  bool has_sep_line_;
  Rows rows_;
  std::vector<Row> sample_;
  std::size_t replayed_ = 0;
  std::exception_ptr failure_;
  Row header_;
  Row row_;
  std::size_t width_ = 0;
  Fields fields_;
  std::string separators_;  // Of the labels in one cell.
  Spill spill_;
  std::optional<RowPlan> plan_;  // If it is a table, rather than records.
  std::vector<Value> values_;
};

}  // namespace

std::unique_ptr<MemberReader> open_table(const std::string& file, TextStream stream,
                                         const ContainerContext& context) {
  const char delimiter = find_delimiter(stream.window());
  return std::make_unique<TableReader>(file, std::move(stream), delimiter, context);
}

}  // namespace sang::records
