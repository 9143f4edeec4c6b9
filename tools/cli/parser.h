#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/options/command.h"

namespace sang::tools {

/// What every command takes.
struct CommonOptions {
  std::string database = "sang.db";
  unsigned threads = 0;
  bool json = false;
  bool quiet = false;
};

[[nodiscard]] Command common_options(CommonOptions& common);

/// A command line, understood.
struct Request {
  CommonOptions common;
  /// Null if there is nothing more to do, as after --help.
  std::unique_ptr<Command> command;
};

/// Every command of the program, in the order of the help.
[[nodiscard]] std::vector<CommandDefinition> program_commands();

/// Throws a usage `Error` if the arguments are wrong. CLI11 takes half a minute to compile, so only
/// this sees it.
[[nodiscard]] Request parse_command_line(int count, const char* const* arguments);

}  // namespace sang::tools
