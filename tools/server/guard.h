#pragma once

#include "tools/server/message.h"
#include "tools/server/settings.h"

namespace sang::server {

/// Throws a `Refusal` unless the request is addressed to us and comes from no foreign page. That
/// keeps web sites, and names that are rebound to loopback, away from a server with no token.
void check_host_and_origin(const Request& request, const Settings& settings);

/// Throws a `Refusal` if there is a token and the request lacks it.
void check_token(const Request& request, const Settings& settings);

}  // namespace sang::server
