#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tools/options/command.h"
#include "tools/server/message.h"
#include "tools/server/routes.h"
#include "tools/server/settings.h"

namespace sang::server {

/// A request, as a command with its options filled in.
struct Call {
  /// `id` is what the path has for the route's {id}. Throws a usage `Error` or a `Refusal`.
  Call(const Route& route, const Request& request, const std::string& id, const Settings& settings);

  std::shared_ptr<tools::Command> command;
  std::string options = "{}";  ///< Of a job: its JSON body.
  /// How a result begins if it is the only one that was asked for. Unset for a batch.
  std::optional<std::string> sole_result;
  bool waits = false;  ///< For the job that it starts.
};

}  // namespace sang::server
