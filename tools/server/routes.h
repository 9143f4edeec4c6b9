#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/options/command.h"

namespace sang::server {

/// One operation of the API. Most are a command of the command line.
struct Route {
  enum class Answer {
    object,       ///< The command's one result.
    report,       ///< That, with its notes and skips.
    list,         ///< Its results, notes and skips.
    one_or_list,  ///< An object for one document, and else a list.
    job,          ///< The command runs in the background.
    // These are no commands.
    health,
    jobs,
    one_job,
    cancel,
    description,
  };
  enum class Access {
    open,   ///< Even without the token.
    model,  ///< Also with `--model`.
    database,
    change,  ///< Not with `--read-only`.
  };
  /// Which threads answer it, so that a slow request never holds up a quick one.
  enum class Pace { instant, query, slow };

  std::string_view method;
  std::string_view path;
  std::string_view summary;
  Answer answer;
  std::string_view schema;  ///< Of a result, in schemas.json.
  Access access;
  Pace pace;
  tools::Command::Define define = [](tools::Command&) {};

  static constexpr std::string_view kId = "{id}";
  [[nodiscard]] bool takes_id() const { return path.ends_with(kId); }
  /// The path without its {id}.
  [[nodiscard]] std::string_view stem() const { return path.substr(0, path.find(kId)); }
  [[nodiscard]] bool is_at(std::string_view given) const {
    return takes_id() ? given.size() > stem().size() && given.starts_with(stem()) : given == path;
  }
};

[[nodiscard]] const std::vector<Route>& routes();

/// Adds to a route's command the keys that only HTTP has.
void define_own_keys(const Route& route, tools::Command& command, bool& waits,
                     std::string& upload_name);

}  // namespace sang::server
