#include <fmt/format.h>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

std::string describe_learners() {
  std::string text = "Learners, with their settings. The first is the default.\n";
  for (const LearnerInfo& learner : learners()) {
    text += fmt::format("  {}: {}\n", learner.name, learner.summary);
    for (const auto& [name, value, meaning, choices] : learner.settings) {
      text += fmt::format("      {:<16} {}{}\n", fmt::format("{}={}", name, value), meaning,
                          choices.empty() ? "" : " (tuned)");
    }
  }
  return text + "With --semi: rounds=8, threshold=0, and for self and co, per-round=N.\n";
}

void train(Session& session, const TrainOptions& options) {
  const TrainReport report = session.database.train(options, session.context);
  if (session.console.wants_json()) return session.console.print_json(report);
  std::vector<std::string> picked;
  picked.reserve(report.picked.size());
  for (const auto& [name, value] : report.picked)
    picked.push_back(fmt::format("{}: {}", name, value));
  if (!picked.empty()) {
    session.console.note(fmt::format("validation picked {}.", fmt::join(picked, "; ")));
  } else if (options.tune && report.semi == "none" && options.learner.empty() &&
             options.settings.empty()) {
    session.console.note(
        "kept the default settings: there was too little to choose, or to choose by.");
  }
  Table table(session.console, {{"learner"},
                                {"documents", kNumber},
                                {"labels", kNumber},
                                {"features", kNumber},
                                {"held-out accuracy", kNumber},
                                {"seconds", kNumber}});
  table.add({report.learner, std::to_string(report.documents), std::to_string(report.labels),
             std::to_string(report.features),
             report.held_out_accuracy ? percent(*report.held_out_accuracy) : "",
             fixed(report.seconds, 2)});
  table.finish();
}

void define_train(Command& command) {
  const auto& options = train_options(command);
  command.action([&](Session& session) { train(session, options.value_or(TrainOptions())); });
}

}  // namespace

CommandDefinition train_command() {
  return {"train", "Learn from the labeled documents (`classify` does it when needed)",
          describe_learners() + "\nExample:\n  sang train --learner knn --set k=5", define_train};
}

}  // namespace sang::tools
