#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/options/command.h"
#include "tools/server/message.h"

namespace sang::server {

/// One operation of the API. Most are a command of the command line.
struct Route {
  enum class Answer {
    object,       ///< The command's one result.
    report,       ///< That, with its notes and skips.
    list,         ///< Its results, notes and skips.
    one_or_list,  ///< An object, unless a list was sent or the command marks its results as one.
    job,          ///< The command runs in the background.
    // These are no commands.
    health,
    jobs,
    one_job,
    cancel,
    description,
    page,
  };
  enum class Access {
    open,   ///< Even without the token.
    model,  ///< Also with `--model`.
    database,
    change,  ///< Not with `--read-only`.
  };
  /// Which threads answer it, so that a slow request never holds up a quick one.
  enum class Pace {
    instant,
    by_size,  ///< Instant for a small text, once an answer has shown that there is a model.
    query,
    slow,
  };

  std::string_view method;
  std::string_view path;
  std::string_view summary;
  Answer answer;
  std::string_view schema;  ///< Of a result, in schemas.json.
  Access access;
  Pace pace;
  tools::Command::Define define = [](tools::Command&) {};
  bool needs_documents = true;  ///< So that an empty database is the cause if it fails.

  static constexpr std::string_view kId = "{id}";
  [[nodiscard]] bool takes_id() const { return path.ends_with(kId); }
  /// The path without its {id}.
  [[nodiscard]] std::string_view stem() const { return path.substr(0, path.find(kId)); }
  [[nodiscard]] bool is_at(std::string_view given) const {
    return takes_id() ? given.size() > stem().size() && given.starts_with(stem()) : given == path;
  }
};

/// Those of the API.
[[nodiscard]] const std::vector<Route>& routes();

/// One of `routes()`, or that of the page's files. Throws a `Refusal` if there is none.
[[nodiscard]] const Route& route_of(const Request& request);

/// The keys that only HTTP has.
struct OwnKeys {
  bool waits = false;  ///< For the job that it starts.
  std::string upload_name;
};

/// Adds them to a route's command, which holds their values.
const OwnKeys& add_own_keys(const Route& route, tools::Command& command);

}  // namespace sang::server
