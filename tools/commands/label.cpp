#include <fmt/format.h>

#include <algorithm>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

enum class Mode { set, clear, from, rename, undo };

struct Labeling {
  std::vector<Mode> modes;
  std::vector<std::string> arguments;
  std::vector<std::string> also;
  std::vector<std::size_t> clusters;
  std::string table;
  // The arguments, where they come by key.
  std::optional<std::string> label;
  std::vector<std::string> ids;
  std::optional<std::string> to;
};

void expect(bool is_right, std::string_view rule, std::string_view form) {
  if (!is_right) throw Error::usage(fmt::format("{}, as in `sang label {}`.", rule, form));
}

std::vector<LabelChange> changes_of(std::span<const std::string> targets,
                                    const std::optional<std::vector<std::string>>& labels) {
  std::vector<LabelChange> changes;
  for (const std::string& target : targets) changes.push_back({target, labels});
  return changes;
}

LabelReport change(Session& session, Mode mode, const Labeling& request) {
  const std::span arguments(request.arguments);
  switch (mode) {
    case Mode::clear:
      expect(!arguments.empty(), "--clear takes the id of each document", "--clear ID...");
      return session.database.label(changes_of(arguments, std::nullopt), session.context);
    case Mode::from:
      expect(arguments.empty(), "--from takes only a file", "--from FILE.csv");
      return session.database.label_from(request.table, session.context);
    case Mode::rename:
      expect(arguments.size() == 2, "--rename takes a label and what to change it to",
             "--rename OLD NEW");
      return session.database.rename_label(arguments[0], arguments[1], session.context);
    case Mode::undo:
      expect(arguments.empty(), "--undo takes no label or id", "--undo");
      return session.database.undo_label(session.context);
    case Mode::set:
      break;
  }
  if (request.clusters.empty()) {
    expect(arguments.size() >= 2, "give a label, and the id of each document or --cluster",
           "LABEL ID...");
  } else {
    expect(arguments.size() == 1, "--cluster takes a label and no id", "--cluster N LABEL");
  }
  std::vector<std::string> labels = request.also;
  labels.insert(labels.begin(), arguments[0]);
  if (!request.clusters.empty())
    return session.database.label_clusters(request.clusters, labels, session.context);
  try {
    return session.database.label(changes_of(arguments.subspan(1), labels), session.context);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::absent || request.label || arguments.size() == 2) throw;
    throw Error(std::string(error.what()) + " A label of several words goes in quotes.",
                error.kind());
  }
}

void run(Session& session, Labeling request) {
  if (!request.ids.empty() && request.modes.empty() && !request.label)
    throw Error::usage("give the label for these ids, or --clear.");
  if (request.to && request.modes != std::vector{Mode::rename})
    throw Error::usage("`to` goes with --rename.");
  if (request.label) request.arguments.push_back(*request.label);
  if (request.to) request.arguments.push_back(*request.to);
  request.arguments.append_range(request.ids);
  if (request.modes.size() + (request.also.empty() ? 0 : 1) > 1)
    throw Error::usage("give only one of --also, --clear, --from, --rename and --undo.");
  expect(request.clusters.empty() || request.modes.empty(), "--cluster only gives a label",
         "--cluster N LABEL");
  const Mode mode = request.modes.empty() ? Mode::set : request.modes[0];
  const LabelReport report = change(session, mode, request);
  if (session.console.wants_json()) return session.console.print_json(report);

  std::string summary = fmt::format("{}{}: {} changed", mode == Mode::undo ? "undid " : "",
                                    report.change, counted(report.changed, "document"));
  if (report.unchanged > 0) summary += fmt::format(", {} unchanged", report.unchanged);
  if (report.skipped > 0) summary += fmt::format(", {} skipped", report.skipped);
  const bool can_undo = mode != Mode::undo && report.changed > 0;
  session.console.note(summary + (can_undo ? ". `sang label --undo` reverses it." : "."));
}

void define_label(Command& command) {
  auto& request = command.value<Labeling>();
  const auto choose = [&](Mode mode) {
    return [&request, mode] { request.modes.push_back(mode); };
  };
  command.arguments("ARGUMENTS", "A label, and then ids, or indexed files or folders",
                    [&](Value argument) { request.arguments.push_back(argument); });
  command.option("label", "LABEL", "The label to give, or with rename, the old one",
                 [&](Value label) { request.label = label; });
  command.option("id", "ID", "Ids, or folders of ids", request.ids);
  command.option("to", "LABEL", "With rename, the new label",
                 [&](Value label) { request.to = label; });
  command.option("--also", "LABEL", "A further label for the same documents", request.also);
  command
      .count("--cluster", "In place of ids: the unlabeled documents of a cluster just shown", 1,
             [&](std::size_t number) { request.clusters.push_back(number); })
      .is_repeated = true;
  command.flag("--clear", "Give documents back the label of their folder or record",
               choose(Mode::clear));
  command.option("--from", "FILE.csv", "Read the columns id and label of a table; skip blanks",
                 [&](Value file) {
                   request.modes.push_back(Mode::from);
                   request.table = file;
                 });
  command.flag("--rename", "Rename the label OLD to NEW, or merge it into NEW",
               choose(Mode::rename));
  command.flag("--undo", "Reverse the last change; again for the one before", choose(Mode::undo));
  command.action([&](Session& session) { run(session, request); });
}

}  // namespace

CommandDefinition label_command() {
  return {"label", "Set, clear or rename labels, without moving files",
          "Examples:\n"
          "  sang label sport pages/unlabeled/final.html crawl/football/\n"
          "  sang label --cluster 3 sport\n"
          "  sang label --clear pages/unlabeled/final.html\n"
          "  sang label --from checked.csv\n"
          "  sang label --rename football sport\n"
          "  sang label --undo",
          define_label};
}

}  // namespace sang::tools
