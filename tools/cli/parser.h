#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/cli/request.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace sang::cli {

/// One command's options. CLI11 takes half a minute to compile, so only parser.cpp sees it.
class Command {
 public:
  using Setter = std::function<void(const std::string& value)>;

  Command(CLI::App& app, Request& request, std::vector<std::shared_ptr<void>>& values)
      : app_(app), request_(request), values_(values) {}

  /// A new value for options to fill, which lives as long as the request.
  template <typename T>
  T& value() {
    return *static_cast<T*>(values_.emplace_back(std::make_shared<T>()).get());
  }

  void flag(const std::string& name, const std::string& help, std::function<void()> set);
  void flag(const std::string& name, const std::string& help, bool& value);
  /// `set` is called for each time that it is given, and may throw a usage `Error`. `kind` names
  /// the value in the help.
  void option(const std::string& name, const std::string& kind, const std::string& help,
              Setter set);
  void option(const std::string& name, const std::string& kind, const std::string& help,
              std::vector<std::string>& values);
  void count(const std::string& name, const std::string& help, std::size_t least,
             std::function<void(std::size_t)> set);
  void share(const std::string& name, const std::string& help, std::function<void(double)> set);
  /// `set` gets the position of the one that was chosen.
  void choice(const std::string& name, const std::vector<std::string>& choices,
              const std::string& help, std::function<void(std::size_t)> set);
  /// The arguments that are not options.
  void arguments(const std::string& name, const std::string& help, Setter set);

  /// What to do if this is the command that was given.
  void action(std::function<void(Session&)> run);

 private:
  CLI::App& app_;
  Request& request_;
  std::vector<std::shared_ptr<void>>& values_;
};

struct CommandDefinition {
  std::string name;
  std::string summary;
  std::string examples;
  void (*define)(Command& command);
};

/// Every command, in the order of the help.
[[nodiscard]] std::vector<CommandDefinition> command_definitions();

}  // namespace sang::cli
