#include <absl/strings/str_replace.h>
#include <simdjson.h>

#include <algorithm>
#include <exception>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "ingest/html/ascii.h"
#include "ingest/records/fields.h"
#include "ingest/records/json_schema.h"
#include "ingest/records/json_values.h"
#include "ingest/records/names.h"
#include "ingest/records/readers.h"
#include "ingest/terminal_codes.h"

namespace sang::records {
namespace {

using simdjson::dom::element;
// How Python writes a value that is missing from a data frame, though it is not JSON.
constexpr const char* kPythonsNull = "\": NaN";

void append_text(element value, std::string& text) {
  for_each_text(value, [&](std::string_view part) {
    if (!text.empty()) text += '\n';
    text += html::trim(part);
  });
  drop_terminal_codes(text);  // JSON escapes them, so they have come through the stream.
}

// `Pieces` cuts the file into records.
template <typename Pieces>
class JsonReader : public MemberReader {
 public:
  JsonReader(const std::string& file, TextStream stream, const ContainerContext& context)
      : file_(file), context_(context), pieces_(std::move(stream)) {
    Schema schema;
    failure_ = failure_of([&] { read_sample(schema); });
    if (schema.columns.empty()) {
      // Every record so far is damaged, and is to be named as such.
      schema.paths = {{context.fields.text_field.empty() ? "text" : context.fields.text_field}};
      fields_.text = 0;
    } else {
      fields_ = choose_fields(file, schema.columns, context);
    }
    paths_ = std::move(schema.paths);
  }

  bool next(Member& member) override {
    const auto piece = next_piece();
    if (!piece) return false;
    start_record(member, piece->line, fields_.label.has_value());
    simdjson::dom::object record;
    member.damage = parse(*piece, record);
    if (!member.damage.empty()) return true;
    if (!fields_.label && context_.wants_labels) look_for_label(record, member);
    read_fields(record, member);
    return true;
  }

 private:
  // A file may begin with more unlabeled records than the sample holds.
  void look_for_label(simdjson::dom::object record, Member& member) {
    for (const auto [key, value] : record) {
      if (keys_seen_.contains(key) || keys_seen_.size() == kMaxFields) continue;
      const Path path{*keys_seen_.emplace(key).first};
      const Meaning meaning = meaning_of(key);
      const auto is_sampled = [&](const Path& each) { return each[0] == path[0]; };
      if (meaning.role != Role::label || !meaning.is_sure ||
          std::ranges::any_of(paths_, is_sampled))
        continue;
      fields_.label = paths_.size();
      paths_.push_back(path);
      member.labels.emplace();
      if (context_.note) {
        context_.note(file_ + ": the label is \"" + path[0] + "\", from line " +
                      std::to_string(member.line) + " on.");
      }
      return;
    }
  }

  void read_sample(Schema& schema) {
    simdjson::dom::object record;
    for (std::size_t bytes = 0; bytes < kSampleBytes && sample_.size() < kSampleRecords;) {
      const auto piece = read_piece();
      if (!piece) return;
      sample_.emplace_back(*piece, piece->text);
      bytes += piece->text.size();
      if (parse(*piece, record).empty()) schema.add(record);
    }
  }

  std::optional<Piece> next_piece() {
    if (replayed_ < sample_.size()) {
      auto& [piece, text] = sample_[replayed_++];
      piece.text = text;
      return piece;
    }
    if (failure_) std::rethrow_exception(failure_);
    return read_piece();
  }

  std::optional<Piece> read_piece() {
    std::optional<Piece> piece = pieces_.next();
    while (piece && starts_with_aside(html::trim(piece->text))) piece = pieces_.next();
    return piece;
  }

  // Returns what is wrong with the piece, if anything.
  std::string_view parse(const Piece& piece, simdjson::dom::object& record) {
    if (!piece.damage.empty()) return piece.damage;
    std::string_view text = html::trim(piece.text);
    if (text.ends_with(',')) text.remove_suffix(1);
    if (text.empty()) return "it is not valid JSON";
    auto error = parser_.parse(text.data(), text.size()).get(record);
    if (error != simdjson::SUCCESS && text.contains(kPythonsNull)) {
      const std::string valid =
          absl::StrReplaceAll(std::string(text), {{kPythonsNull, "\": null"}});
      error = parser_.parse(valid).get(record);
    }
    switch (error) {
      case simdjson::SUCCESS:
        return {};
      case simdjson::INCORRECT_TYPE:
        return "it is not a JSON object";
      case simdjson::DEPTH_ERROR:
        return "it is nested past the limit of 1,024 levels";
      case simdjson::NUMBER_ERROR:
        return "it has a number that is not valid JSON, or does not fit in 64 bits";
      case simdjson::STRING_ERROR:
        return "it has an escape that is not valid JSON, or is half of a character";
      default:
        return "it is not valid JSON";
    }
  }

  [[nodiscard]] std::optional<element> find(simdjson::dom::object record, Field field) const {
    if (!field) return std::nullopt;
    const Path& path = paths_[*field];
    auto found = record[path.front()];
    for (std::size_t i = 1; i < path.size(); ++i) found = found[path[i]];
    element value;
    return found.get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
  }

  void read_fields(simdjson::dom::object record, Member& member) const {
    const auto text = find(record, fields_.text);
    if (!text) {
      member.damage = "it has no field \"" + paths_[*fields_.text].back() + '"';
      return;
    }
    append_text(*text, member.bytes);
    if (const auto id = find(record, fields_.id)) append_text(*id, member.id);
    if (const auto title = find(record, fields_.title)) append_text(*title, member.title);
    if (const auto url = find(record, fields_.url)) append_text(*url, member.url);
    for (const auto& [field, name] : fields_.others) {
      if (const auto other = find(record, field))
        append_text(*other, member.other_fields.emplace_back(OtherField{name}).text);
    }
    if (const auto labels = find(record, fields_.label)) {
      for_each_text(*labels, [&](std::string_view value) {
        std::string label(value);
        drop_terminal_codes(label);
        add_label(label, *member.labels);
      });
    }
  }

  std::string file_;
  const ContainerContext& context_;
  Pieces pieces_;
  std::set<std::string, std::less<>> keys_seen_;
  simdjson::dom::parser parser_;
  std::vector<std::pair<Piece, std::string>> sample_;
  std::size_t replayed_ = 0;
  std::exception_ptr failure_;
  std::vector<Path> paths_;
  Fields fields_;
};

// Whether the file is an array, or begins with a brace on a line of its own as `jq` writes it.
bool ignores_lines(std::string_view head) {
  head = after_asides(head);
  const std::string_view rest = html::trim(head.substr(std::min<std::size_t>(1, head.size())));
  if (head.starts_with('[')) return rest.starts_with('{') || rest == "]";
  return (head.starts_with("{\n") || head.starts_with("{\r")) && rest.starts_with('"');
}

}  // namespace

std::unique_ptr<MemberReader> open_json(const std::string& file, TextStream stream,
                                        const ContainerContext& context) {
  if (ignores_lines(stream.window())) {
    return std::make_unique<JsonReader<JsonValues>>(file, std::move(stream), context);
  }
  return std::make_unique<JsonReader<Lines>>(file, std::move(stream), context);
}

}  // namespace sang::records
