#include "tools/server/message.h"

#include "sang/error.h"
#include "tools/json/writer.h"

namespace sang::server {
namespace {

unsigned status_of(Error::Kind kind) {
  switch (kind) {
    case Error::Kind::usage:
      return 400;
    case Error::Kind::absent:
      return 404;
    case Error::Kind::failed:
      return 409;
    case Error::Kind::busy:
    case Error::Kind::cancelled:
      return 503;
    case Error::Kind::system:
      break;
  }
  return 500;
}

}  // namespace

Response error_response(unsigned status, std::string_view message, Headers headers) {
  Response response{.status = status, .headers = std::move(headers)};
  JsonObject(response.body).add("error", message);
  response.body += '\n';
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == 503) response.headers.emplace_back("Retry-After", "1");
  return response;
}

Response error_response(const std::exception& error) {
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error))
    return error_response(refusal->status, error.what(), refusal->headers);
  const auto* own = dynamic_cast<const Error*>(&error);
  return error_response(own != nullptr ? status_of(own->kind()) : 500, error.what());
}

}  // namespace sang::server
