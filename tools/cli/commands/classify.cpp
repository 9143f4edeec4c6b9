#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

struct Places {
  std::optional<std::string> model;
  std::optional<std::string> copies;
};

void predict(Session& session, const Input& input, const ClassifyOptions& options,
             const Places& places, const Sink<Prediction>& sink) {
  const Context& context = session.context;
  if (!places.model && !places.copies)
    return session.database.classify(input, options, sink, context);
  const TrainedModel model =
      places.model ? TrainedModel::load(*places.model) : session.database.model(context);
  if (!places.copies) return model.classify(input, options, sink, context);
  model.classify_and_copy(input, options, *places.copies, sink, context);
}

void classify(Session& session, const Input& input, const ClassifyOptions& options,
              const Places& places) {
  Console& console = session.console;
  Table table(console, {{"id", Table::Kind::path},
                        {"label"},
                        {"probability", kNumber},
                        {"others", Table::Kind::prose}});
  const auto print = [&](const Prediction& prediction) {
    if (console.wants_json()) return console.print_json(prediction);
    std::string others;
    for (const auto& [label, probability] : prediction.labels) {
      if (label != prediction.label)
        others.append(others.empty() ? "" : ", ").append(label + " " + fixed(probability, 3));
    }
    table.add({prediction.id, prediction.label.value_or(console.is_terminal() ? "(none)" : ""),
               prediction.label ? fixed(prediction.probability, 3) : "", others});
  };
  predict(session, input, options, places, print);
  table.finish();
}

void define(Command& command) {
  const Input& input = input_options(command, true);
  auto& options = command.value<ClassifyOptions>();
  command.count("--top", "How many labels to rank (default 3)", 1,
                [&](std::size_t top) { options.top = top; });
  command.share("--min-probability", "Give no label that is less likely",
                [&](double least) { options.min_probability = least; });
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
          "  sang classify --text 'Đội tuyển thắng trận chung kết' --json",
          define};
}

}  // namespace sang::cli
