#pragma once

#include <string>
#include <string_view>

#include "tools/options/command.h"
#include "tools/options/wording.h"

namespace sang::tools {

/// Gives a command its options by key, as HTTP and Python name them. Mistakes throw a usage
/// `Error`.
///
/// `min_df` and `min-df` are `--min-df`, `ids` is `id`, and `tune: false` is `--no-tune`.
class Keys {
 public:
  /// `wording` says whether files may be named, and is told of each value.
  Keys(Command& command, Wording& wording) : command_(command), wording_(wording) {}

  /// One value, as a query or a form has it. A flag's is "true", "false" or nothing.
  void set(std::string_view key, const std::string& value);

  /// A JSON object. A list repeats an option, an object gives KEY=VALUE pairs, and null is unset.
  /// `documents` is a list of `{text, label or labels}`.
  void set_json(std::string_view object);

  /// A document in memory, for a command that has `input`.
  void add(MemoryFile file);

  /// Whether documents came as a list, even a list of one.
  [[nodiscard]] bool is_batch() const { return is_batch_; }

 private:
  struct Found {
    const Option& option;
    bool is_opposite;
  };
  [[nodiscard]] Found find(std::string_view key) const;

  Command& command_;
  Wording& wording_;
  bool is_batch_ = false;
};

}  // namespace sang::tools
