#pragma once

#include <memory>
#include <string>

#include "tools/server/settings.h"

namespace sang::server {

class Api;

/// A listening socket, and the threads that serve its connections.
class Listener {
 public:
  /// Throws `Error` if it cannot listen there, or may not without a token.
  explicit Listener(const Settings& settings);
  ~Listener();

  [[nodiscard]] std::string url() const;

  /// Serves until SIGINT or SIGTERM, and then until the requests under way are answered.
  void run(Api& api);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sang::server
