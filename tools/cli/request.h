#pragma once

#include <functional>
#include <string>

#include "sang/sang.h"
#include "tools/cli/console.h"

namespace sang::cli {

/// What a command works with.
struct Session {
  Database database;
  Console& console;
  Context context;
};

/// A command line, understood.
struct Request {
  std::string database = "sang.db";
  unsigned threads = 0;
  bool json = false;
  bool quiet = false;
  /// Unset if there is nothing more to do, as after --help.
  std::function<void(Session&)> run;
};

/// Throws a usage `Error` if the arguments are wrong.
[[nodiscard]] Request parse_command_line(int count, const char* const* arguments);

}  // namespace sang::cli
