#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sang::server {

inline constexpr std::size_t kMostAnswerBytes = std::size_t{128} << 20;

/// What the API needs of an HTTP request. It refers to the connection's memory.
struct Request {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  std::string_view authorization;
  std::string_view content_type;
  std::string_view own_address;  ///< The one of ours that the client reached.
  std::string_view body;

  [[nodiscard]] std::string_view path() const { return target.substr(0, target.find('?')); }
  [[nodiscard]] std::string_view query() const {
    return target.substr(std::min(target.size(), path().size() + 1));
  }
};

using Headers = std::vector<std::pair<std::string_view, std::string>>;

struct Response {
  unsigned status = 200;
  std::string body;
  std::string_view content_type = "application/json";
  Headers headers;
};

/// Ends a request with this status.
struct Refusal : std::runtime_error {
  Refusal(unsigned code, const std::string& message, Headers more = {})
      : std::runtime_error(message), status(code), headers(std::move(more)) {}

  [[nodiscard]] static Refusal of_address() {
    return {404, "there is nothing at this address. See /api/openapi.json."};
  }

  unsigned status;
  Headers headers;
};

[[nodiscard]] Response error_response(unsigned status, std::string_view message,
                                      Headers headers = {});
/// With the status that suits a `Refusal`, an `Error` or anything else.
[[nodiscard]] Response error_response(const std::exception& error);

}  // namespace sang::server
