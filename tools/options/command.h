#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sang/sang.h"
#include "tools/output/console.h"

namespace sang::tools {

/// What a command works with.
struct Session {
  const Database& database;
  Console& console;
  Context context;
  /// If it is set, `classify` uses it rather than the database.
  std::optional<TrainedModel> model;
};

/// Whether a caller who gives options by key may name files of this machine.
enum class Files { allowed, refused };

/// One option of a command. Its texts are literals.
struct Option {
  /// It is called each time that the option is given, and may throw a usage `Error`.
  using Setter = std::function<void(const std::string& value)>;
  enum class Type { flag, text, count, share, choice };

  /// "--top", or "SOURCE" for the arguments, or "label" for a key that a command line lacks.
  std::string_view name;
  std::string_view kind;  ///< What the help calls its value.
  std::string_view help;
  Setter set;
  Type type = Type::text;
  std::vector<std::string_view> choices;
  bool is_repeated = false;

  [[nodiscard]] bool is_arguments() const { return name[0] >= 'A' && name[0] <= 'Z'; }
  [[nodiscard]] bool is_key_only() const { return name[0] >= 'a'; }
  /// "N", or "smooth|plain".
  [[nodiscard]] std::string shown_value() const;
  /// Its name in JSON and in Python: "min_df".
  [[nodiscard]] std::string key() const;
  /// Whether its value is opened or written, which its `kind` tells: FILE, FOLDER, DIR or SOURCE.
  [[nodiscard]] bool names_file() const;
  /// Whether it can be set by its key.
  [[nodiscard]] bool is_offered(Files files) const;
};

/// One run of a command: its options, and what it then does. The command line, HTTP and Python all
/// fill in the same options, and the manual and the OpenAPI file are made from them.
class Command {
 public:
  using Setter = Option::Setter;
  using Text = std::string_view;
  using Define = void (*)(Command& command);

  explicit Command(Define define) { define(*this); }

  /// A new value for options to fill, which lives as long as this.
  template <typename T>
  T& value() {
    return *static_cast<T*>(values_.emplace_back(std::make_shared<T>()).get());
  }

  void flag(Text name, Text help, std::function<void()> set);
  void flag(Text name, Text help, bool& value);
  Option& option(Text name, Text kind, Text help, Setter set);
  void option(Text name, Text kind, Text help, std::vector<std::string>& values);
  Option& count(Text name, Text help, std::size_t least, std::function<void(std::size_t)> set);
  void share(Text name, Text help, std::function<void(double)> set);
  /// `set` gets the position of the one that was chosen.
  void choice(Text name, std::vector<Text> choices, Text help,
              std::function<void(std::size_t)> set);
  /// The arguments that are not options.
  Option& arguments(Text name, Text help, Setter set);
  void action(std::function<void(Session&)> run) { run_ = std::move(run); }

  [[nodiscard]] const std::vector<Option>& options() const { return options_; }
  void run(Session& session) const { run_(session); }

  /// The documents that it reads, if it reads any.
  Input* input = nullptr;

 private:
  std::vector<std::shared_ptr<void>> values_;
  std::vector<Option> options_;
  std::function<void(Session&)> run_;
};

struct CommandDefinition {
  std::string name;
  std::string summary;
  std::string examples;
  Command::Define define;
};

}  // namespace sang::tools
