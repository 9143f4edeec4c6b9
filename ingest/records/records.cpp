#include "ingest/records/records.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include "ingest/charset.h"
#include "ingest/html/ascii.h"
#include "ingest/records/dialect.h"
#include "ingest/records/json_values.h"
#include "ingest/records/readers.h"
#include "ingest/tables/arff.h"
#include "ingest/terminal_codes.h"

namespace sang {
namespace {

using html::trim;

enum class Format { none, table, json, fasttext, arff };

std::string_view extension_of(std::string_view name) {
  name = name.substr(name.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? "" : name.substr(dot + 1);
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find_first_of("\r\n"));
}

// Whether `text` begins `{"key":`.
bool starts_object(std::string_view text) {
  if (!text.starts_with('{')) return false;
  text = trim(text.substr(1));
  const std::size_t close = text.find('"', 1);
  return text.starts_with('"') && close != std::string_view::npos &&
         trim(text.substr(close + 1)).starts_with(':');
}

bool is_object_array(std::string_view text) {
  return text.starts_with('[') && starts_object(trim(text.substr(1)));
}

bool is_object_lines(std::string_view text) {
  if (!starts_object(text)) return false;
  const std::string_view line = first_line(text);
  const std::string_view rest = trim(text.substr(line.size()));
  // With no second line, the first may have been cut short with the head.
  if (rest.empty()) return line.ends_with('}') || line.size() > kHeadBytes / 4;
  return trim(line).ends_with('}') && rest.starts_with('{');
}

bool is_labeled_lines(std::string_view text) {
  const std::size_t size = records::kLabelPrefix.size();
  return text.starts_with(records::kLabelPrefix) && text.size() > size &&
         !html::is_space(text[size]);
}

bool is_piped_table(std::string_view text, const RecordOptions& fields) {
  return fields != RecordOptions() || records::is_table_of_texts(text) ||
         records::is_labeled_tsv(text);
}

// Excel saves TSV as .txt, but nearly all such files are prose, and are ruled out by one line.
bool is_table_named_as_text(std::string_view text, const RecordOptions& fields) {
  if (fields != RecordOptions()) return records::is_tsv(text) || records::is_table_of_texts(text);
  const std::string_view line = trim(text.substr(0, text.find('\n')));
  return line.contains('\t') && records::is_table_of_texts(text);
}

// `text` is the start of the file, in which ASCII is ASCII.
Format format_of(std::string_view name, std::string_view text, const RecordOptions& fields) {
  const std::string_view extension = extension_of(name);
  const auto is_any = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::any_of(
        extensions, [&](std::string_view one) { return html::equals_folded(extension, one); });
  };
  if (is_any({"arff"}) || (is_any({"txt", ""}) && records::starts_as_arff(text)))
    return Format::arff;
  if (is_any({"csv", "tsv", "tab"})) return Format::table;
  if (is_any({"jsonl", "ndjson"})) return Format::json;

  const std::string_view start = is_any({"json"}) ? records::after_asides(text) : trim(text);
  // fastText's own examples are called cooking.train and cooking.valid.
  if (is_labeled_lines(start)) return Format::fasttext;
  if (is_any({"json", "txt", ""}) && is_object_lines(start)) return Format::json;
  if ((is_any({"json"}) || name.empty()) && is_object_array(start)) return Format::json;
  if (start.starts_with('<') || !is_any({"txt", ""})) return Format::none;
  const bool is_table =
      name.empty() ? is_piped_table(text, fields) : is_table_named_as_text(text, fields);
  return is_table ? Format::table : Format::none;
}

// Opens the file at the first call of `next`, which is where callers expect its errors.
class RecordReader : public MemberReader {
 public:
  RecordReader(std::string_view name, ReadBytes read, const ContainerContext& context)
      : name_(name), read_(std::move(read)), context_(context) {}

  bool next(Member& member) override {
    if (read_) reader_ = open(records::TextStream(std::exchange(read_, nullptr)));
    return reader_ && reader_->next(member);
  }

 private:
  [[nodiscard]] std::unique_ptr<MemberReader> open(records::TextStream stream) const {
    const std::string file = name_.empty() ? "standard input" : name_;
    Format format = format_of(name_, stream.window(), context_.fields);
    // The window is longer than the head that `is_records` saw, and may be less tidy.
    if (format == Format::none && records::after_asides(stream.window()).starts_with('{'))
      format = Format::json;
    if (format == Format::json) return records::open_json(file, std::move(stream), context_);
    if (format == Format::arff) return records::open_arff(file, std::move(stream), context_);
    if (format == Format::fasttext) return records::open_fasttext(std::move(stream), context_);
    return records::open_table(file, std::move(stream), context_);
  }

  std::string name_;
  ReadBytes read_;
  const ContainerContext& context_;
  std::unique_ptr<MemberReader> reader_;
};

}  // namespace

bool is_records(std::string_view name, std::string_view head, const RecordOptions& fields) {
  // Records begin with ASCII, so in UTF-16 or UTF-32 one of the first bytes is zero.
  constexpr std::size_t kFirstCharacters = 8;
  const bool is_wide = head.substr(0, kFirstCharacters).contains('\0');
  std::string plain;
  if (is_wide || head.contains('\x1B')) {
    plain = is_wide ? decode(head).text : std::string(head);
    drop_terminal_codes(plain);
    head = plain;
  }
  if (head.starts_with(records::kUtf8Mark)) head.remove_prefix(records::kUtf8Mark.size());
  return format_of(name, head, fields) != Format::none;
}

std::unique_ptr<MemberReader> open_records(std::string_view name, ReadBytes read,
                                           const ContainerContext& context) {
  return std::make_unique<RecordReader>(name, std::move(read), context);
}

}  // namespace sang
