#pragma once

#include <memory>
#include <string>

#include "tools/options/command.h"
#include "tools/options/wording.h"
#include "tools/server/message.h"
#include "tools/server/routes.h"
#include "tools/server/settings.h"

namespace sang::server {

/// A request, as a command with its options filled in.
struct Call {
  std::shared_ptr<tools::Command> command;
  tools::Wording wording{tools::Files::refused};
  std::string options = "{}";  ///< Of a job: its JSON body.
  bool is_batch = false;       ///< It has several texts and files, or a list of one.
  bool waits = false;          ///< For the job that it starts.
};

/// `id` is what the path has for the route's {id}. Throws a usage `Error` or a `Refusal`.
[[nodiscard]] Call read_call(const Route& route, const Request& request, const std::string& id,
                             const Settings& settings);

}  // namespace sang::server
