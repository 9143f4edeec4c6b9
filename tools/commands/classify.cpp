#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

constexpr std::size_t kExplained = 8;

struct Places {
  std::optional<std::string> model;
  std::optional<std::string> copies;
};

void predict(Session& session, const Input& input, const ClassifyOptions& options,
             const Places& places, const Sink<Prediction>& sink) {
  const Context& context = session.context;
  if (session.model) return session.model->classify(input, options, sink, context);
  if (!places.model && !places.copies)
    return session.database.classify(input, options, sink, context);
  const TrainedModel model =
      places.model ? TrainedModel::load(*places.model) : session.database.model(context);
  if (!places.copies) return model.classify(input, options, sink, context);
  model.classify_and_copy(input, options, *places.copies, sink, context);
}

std::string listed(const auto& items, auto describe) {
  std::string text;
  for (const auto& item : items) {
    const std::string& piece = describe(item);
    if (!piece.empty()) text.append(text.empty() ? "" : ", ").append(piece);
  }
  return text;
}

// Every prediction of a run has the same parts as the first, but for its line.
std::vector<Table::Column> columns_for(const Prediction& prediction, bool has_lines) {
  std::vector<Table::Column> columns{
      {"id", Table::Kind::path}, {"label"}, {"probability", kNumber}, {"unfamiliar"}};
  if (has_lines) columns.push_back({"line", kNumber});
  if (prediction.assigned) columns.push_back({"assigned"});
  if (!prediction.explanation) {
    columns.push_back({"others", Table::Kind::prose});
  } else {
    columns.insert(columns.end(), {{"for", Table::Kind::prose}, {"against", Table::Kind::prose}});
  }
  return columns;
}

std::vector<std::string> cells_of(const Prediction& prediction, bool has_lines, bool is_terminal) {
  std::vector<std::string> cells{
      prediction.id, prediction.label.value_or(is_terminal ? "(none)" : ""),
      prediction.label ? fixed(prediction.probability, 3) : "", prediction.unfamiliar ? "yes" : ""};
  if (has_lines) cells.push_back(prediction.line ? std::to_string(*prediction.line) : "");
  if (prediction.assigned) cells.push_back(listed(*prediction.assigned, std::identity()));
  if (!prediction.explanation) {
    cells.push_back(listed(prediction.labels, [&](const RankedLabel& each) {
      return each.label == prediction.label ? "" : each.label + " " + fixed(each.probability, 3);
    }));
  } else {
    cells.push_back(listed(prediction.explanation->in_favor, std::mem_fn(&WeightedTerm::term)));
    cells.push_back(listed(prediction.explanation->against, std::mem_fn(&WeightedTerm::term)));
  }
  return cells;
}

// The documents in an archive or a file of records have ids of their own.
bool is_part_of_upload(const Prediction& prediction, const Input& input) {
  if (input.files.empty() || input.files[0].name.empty()) return false;
  return prediction.line || prediction.id != input.files[0].name;
}

void classify(Session& session, const Input& input, const ClassifyOptions& options,
              const Places& places) {
  Console& console = session.console;
  std::optional<Table> table;
  bool has_lines = false;
  predict(session, input, options, places, [&](const Prediction& prediction) {
    if (is_part_of_upload(prediction, input)) console.mark_as_list();
    if (console.wants_json()) return console.print_json(prediction);
    if (!table) {
      has_lines = prediction.line.has_value();
      table.emplace(console, columns_for(prediction, has_lines));
    }
    table->add(cells_of(prediction, has_lines, console.is_terminal()));
  });
  if (table) table->finish();
}

void define_classify(Command& command) {
  const Input& input = input_options(command);
  auto& options = command.value<ClassifyOptions>();
  command.count("--top", "How many labels to rank (default 3)", 1,
                [&](std::size_t top) { options.top = top; });
  command.share("--min-probability", "Give no label that is less likely",
                [&](double least) { options.min_probability = least; });
  command.flag("--explain", "Give the words for the label and against it",
               [&] { options.explain = kExplained; });
  auto& places = command.value<Places>();
  command.option("--model", "FILE", "Use what `export --model` wrote, and no database",
                 [&](Value file) { places.model = file; });
  command.option("--copy-to", "FOLDER", "Copy each document into a folder for its label there",
                 [&](Value folder) { places.copies = folder; });
  command.action([&](Session& session) {
    require(input, "a folder, a file, --text, or - for standard input");
    classify(session, input, options, places);
  });
}

}  // namespace

CommandDefinition classify_command() {
  return {"classify", "Say which label each document should have",
          "Examples:\n"
          "  sang classify new/\n"
          "  sang classify new/ --model topics.sang --copy-to sorted/\n"
          "  sang classify --text 'Đội tuyển thắng trận chung kết' --explain",
          define_classify};
}

}  // namespace sang::tools
