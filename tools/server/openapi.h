#pragma once

#include <string>

namespace sang::server {

/// The API in OpenAPI 3.1, made from the routes, their commands' options, and schemas.json.
[[nodiscard]] std::string openapi_description();

}  // namespace sang::server
