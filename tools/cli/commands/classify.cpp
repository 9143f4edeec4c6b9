#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

void classify(Session& session, const Input& input, const ClassifyOptions& options) {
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
  session.database.classify(input, options, print, session.context);
  table.finish();
}

void define(Command& command) {
  const Input& input = input_options(command, true);
  auto& options = command.value<ClassifyOptions>();
  command.count("--top", "How many labels to rank (default 3)", 1,
                [&](std::size_t top) { options.top = top; });
  command.share("--min-probability", "Give no label that is less likely",
                [&](double least) { options.min_probability = least; });
  command.action([&](Session& session) {
    require(input, "a folder, a file, --text, or - for standard input");
    classify(session, input, options);
  });
}

}  // namespace

CommandDefinition classify_command() {
  return {"classify", "Say which label each document should have",
          "Examples:\n"
          "  sang classify new/\n"
          "  sang classify --text 'Đội tuyển thắng trận chung kết' --json",
          define};
}

}  // namespace sang::cli
