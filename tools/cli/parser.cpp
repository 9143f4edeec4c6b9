#include "tools/cli/parser.h"

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "tools/cli/own_commands.h"
#include "tools/commands/definitions.h"

namespace sang::tools {
namespace {

// CLI11 would split the file name "[a,b]" as a list. A NUL, which no argument holds, hides its end.
std::vector<std::string> shielded_in_reverse(int count, const char* const* arguments) {
  std::vector<std::string> shielded;
  while (--count > 0) {
    std::string& argument = shielded.emplace_back(arguments[count]);
    if (argument.starts_with('[') && argument.ends_with(']')) argument += '\0';
  }
  return shielded;
}

void add(CLI::App& app, const Option& option) {
  const std::string name(option.name);
  const std::string help(option.help);
  if (option.is_key_only()) return;
  if (option.type == Option::Type::flag) {
    app.add_flag_callback(name, [&option] { option.set(""); }, help);
    return;
  }
  const auto set_all = [name, &option](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) option.set(value.substr(0, value.find('\0')));
    } catch (const Error& error) {
      throw Error::usage(name + ": " + error.what());
    }
    return true;
  };
  CLI::Option* added =
      app.add_option(name, set_all, help)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.is_arguments()) {
    added->type_name("")->expected(0, -1)->allow_extra_args(true);
  } else {
    added->type_name(option.shown_value());
  }
}

}  // namespace

Command common_options(CommonOptions& common) {
  Command command([](Command&) {});
  command.option("--db", "PATH", "The database (default: $SANG_DB, or else sang.db)",
                 [&](const std::string& path) { common.database = path; });
  command.count("--threads", "How many threads to use (default: one for each core)", 1,
                [&](std::size_t threads) { common.threads = threads; });
  command.flag("--json", "Print results as JSON Lines", common.json);
  command.flag("-q,--quiet", "Print no progress or notes", common.quiet);
  return command;
}

std::vector<CommandDefinition> program_commands() {
  std::vector<CommandDefinition> all = command_definitions();
  all.insert(all.end(), {serve_command(), demo_command(), manual_command(), completion_command()});
  return all;
}

Request parse_command_line(int count, const char* const* arguments) {
  Request request;
  if (const char* path = std::getenv("SANG_DB"); path != nullptr && *path != '\0')
    request.common.database = path;
  const Command common = common_options(request.common);

  CLI::App app("Sorts documents by topic, and finds similar ones.", "sang");
  app.set_version_flag("--version", "sang " + std::string(version()));
  app.require_subcommand(0, 1);
  for (const Option& option : common.options()) add(app, option);
  for (const CommandDefinition& definition : program_commands()) {
    CLI::App* words = app.add_subcommand(definition.name, definition.summary);
    words->footer(definition.examples)->group("Commands");
    // Only the command that is given needs its options.
    words->preparse_callback([&, words, define = definition.define](std::size_t) {
      request.command = std::make_unique<Command>(define);
      for (const Command* each : {&std::as_const(*request.command), &common}) {
        for (const Option& option : each->options()) add(*words, option);
      }
    });
  }
  app.footer(
      "Example:\n"
      "  sang index pages/              # pages/<label>/**/*.html\n"
      "  sang classify new/\n"
      "  sang similar new/story.html\n\n"
      "`sang COMMAND --help` tells more.");

  try {
    app.parse(shielded_in_reverse(count, arguments));
  } catch (const CLI::Success& request_for_help) {
    app.exit(request_for_help);
    return {};
  } catch (const CLI::ParseError& error) {
    const auto given = app.get_subcommands();
    if (given.empty() && count > 1 && arguments[1][0] != '-') {
      std::string names;
      for (const CommandDefinition& each : program_commands())
        names += (names.empty() ? "" : ", ") + each.name;
      throw Error::usage("there is no command \"" + std::string(arguments[1]) +
                         "\". There are: " + names + ". See `sang --help`.");
    }
    throw Error::usage(std::string(error.what()) + ". See `sang " +
                       (given.empty() ? "" : given[0]->get_name() + " ") + "--help`.");
  }
  if (!request.command) throw Error::usage("say what to do.\n\n" + app.help());
  return request;
}

}  // namespace sang::tools
