#include "tools/cli/parser.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iostream>
#include <utility>

namespace sang::cli {
namespace {

template <typename Number>
Number parse_number(const std::string& text, Number least, Number most, const std::string& wanted) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() ||
      !(value >= least && value <= most)) {
    throw Error::usage("\"" + text + "\" is not " + wanted + ".");
  }
  return value;
}

// CLI11 would split the file name "[a,b]" as a list. A NUL, which no argument holds, hides its end.
std::vector<std::string> shielded_in_reverse(int count, const char* const* arguments) {
  std::vector<std::string> shielded;
  while (--count > 0) {
    std::string& argument = shielded.emplace_back(arguments[count]);
    if (argument.starts_with('[') && argument.ends_with(']')) argument += '\0';
  }
  return shielded;
}

CLI::Option* add(CLI::App& app, const std::string& name, const std::string& help,
                 Command::Setter set) {
  const auto set_all = [name, set = std::move(set)](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) set(value.substr(0, value.find('\0')));
    } catch (const Error& error) {
      throw Error::usage(name + ": " + error.what());
    }
    return true;
  };
  return app.add_option(name, set_all, help)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_common_options(Command command, Request& request) {
  command.option("--db", "PATH", "The database (default: $SANG_DB, or else sang.db)",
                 [&](const std::string& path) { request.database = path; });
  command.count("--threads", "How many threads to use (default: one for each core)", 1,
                [&](std::size_t threads) { request.threads = threads; });
  command.flag("--json", "Print results as JSON Lines", request.json);
  command.flag("-q,--quiet", "Print no progress or notes", request.quiet);
}

}  // namespace

void Command::flag(const std::string& name, const std::string& help, std::function<void()> set) {
  app_.add_flag_callback(name, std::move(set), help);
}

void Command::flag(const std::string& name, const std::string& help, bool& value) {
  flag(name, help, [&value] { value = true; });
}

void Command::option(const std::string& name, const std::string& kind, const std::string& help,
                     Setter set) {
  add(app_, name, help, std::move(set))->type_name(kind);
}

void Command::option(const std::string& name, const std::string& kind, const std::string& help,
                     std::vector<std::string>& values) {
  option(name, kind, help, [&values](const std::string& value) { values.push_back(value); });
}

void Command::count(const std::string& name, const std::string& help, std::size_t least,
                    std::function<void(std::size_t)> set) {
  option(name, "N", help, [least, set = std::move(set)](const std::string& text) {
    set(parse_number<std::size_t>(text, least, INT32_MAX,
                                  "a whole number from " + std::to_string(least) + " up"));
  });
}

void Command::share(const std::string& name, const std::string& help,
                    std::function<void(double)> set) {
  option(name, "0..1", help, [set = std::move(set)](const std::string& text) {
    set(parse_number(text, 0.0, 1.0, "a number from 0 to 1"));
  });
}

void Command::choice(const std::string& name, const std::vector<std::string>& choices,
                     const std::string& help, std::function<void(std::size_t)> set) {
  const std::string all = CLI::detail::join(choices, "|");
  option(name, all, help, [choices, all, set = std::move(set)](const std::string& text) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end()) throw Error::usage("\"" + text + "\" is not one of " + all + ".");
    set(found - choices.begin());
  });
}

void Command::arguments(const std::string& name, const std::string& help, Setter set) {
  add(app_, name, help, std::move(set))->type_name("")->expected(0, -1)->allow_extra_args(true);
}

void Command::action(std::function<void(Session&)> run) {
  app_.callback([&request = request_, &values = values_, run = std::move(run)] {
    request.run = [run, keep_alive = values](Session& session) { run(session); };
  });
}

Request parse_command_line(int count, const char* const* arguments) {
  Request request;
  if (const char* path = std::getenv("SANG_DB"); path != nullptr && *path != '\0')
    request.database = path;
  std::vector<std::shared_ptr<void>> values;

  CLI::App app("Sorts documents by topic, and finds similar ones.", "sang");
  app.set_version_flag("--version", "sang " + std::string(version()));
  app.require_subcommand(0, 1);
  add_common_options({app, request, values}, request);
  for (const CommandDefinition& definition : command_definitions()) {
    CLI::App* command = app.add_subcommand(definition.name, definition.summary);
    command->footer(definition.examples)->group("Commands");
    Command options(*command, request, values);
    definition.define(options);
    add_common_options(options, request);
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
      for (const CommandDefinition& each : command_definitions())
        names += (names.empty() ? "" : ", ") + each.name;
      throw Error::usage("there is no command \"" + std::string(arguments[1]) +
                         "\". There are: " + names + ". See `sang --help`.");
    }
    throw Error::usage(std::string(error.what()) + ". See `sang " +
                       (given.empty() ? "" : given[0]->get_name() + " ") + "--help`.");
  }
  if (!request.run) throw Error::usage("say what to do.\n\n" + app.help());
  return request;
}

}  // namespace sang::cli
