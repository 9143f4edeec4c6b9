#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "tools/options/command.h"

namespace sang::tools {

/// Messages name options as the command line does. This words them for a caller who gives options
/// by key: "Lower --min-df" becomes "Lower `min_df`".
///
/// It changes only whole words that name an option which the caller could give. It leaves what is
/// in quotes, command lines in backquotes, and any name that is in a text given to `spare`.
class Wording {
 public:
  using KeysByName = std::map<std::string, std::string, std::less<>>;

  /// `special` has the options that this caller knows by another key, such as {"--set",
  /// "settings"}.
  explicit Wording(Files files, KeysByName special = {})
      : files_(files), special_(std::move(special)) {}

  [[nodiscard]] Files files() const { return files_; }

  /// Takes note of a text of the caller's that a message may repeat: an id, a label or a path.
  void spare(std::string_view text);

  [[nodiscard]] std::string of(std::string_view message) const;

 private:
  /// Null if `word` is to stay.
  [[nodiscard]] const std::string* key_for(std::string_view word) const;

  Files files_;
  KeysByName special_;
  std::set<std::string, std::less<>> spared_;
};

}  // namespace sang::tools
