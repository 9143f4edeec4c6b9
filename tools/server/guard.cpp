#include "tools/server/guard.h"

#include <absl/strings/match.h>
#include <nettle/memops.h>

#include <algorithm>
#include <array>

namespace sang::server {
namespace {

bool same(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

// Without its port, and without the brackets of an IPv6 address.
std::string_view name_in(std::string_view authority) {
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  return authority.substr(0, authority.find(':'));
}

std::string_view without_scheme(std::string_view origin) {
  const std::size_t end = origin.find("://");
  return end == std::string_view::npos ? origin : origin.substr(end + 3);
}

bool is_listed(std::string_view authority, const Settings& settings) {
  return std::ranges::any_of(settings.allowed_hosts, [&](const std::string& each) {
    const std::string_view allowed = without_scheme(each);
    return same(allowed, authority) || same(allowed, name_in(authority));
  });
}

}  // namespace

void check_host_and_origin(const Request& request, const Settings& settings) {
  const std::array<std::string_view, 5> own{"127.0.0.1", "localhost", "::1", settings.host,
                                            request.own_address};
  const auto is_host = [&](std::string_view name) { return same(name, name_in(request.host)); };
  if (std::ranges::none_of(own, is_host) && !is_listed(request.host, settings))
    throw Refusal(403, "this Host is not the server's. Start it with --allow-host to add a name.");

  // Another port of this machine is another site.
  const std::string_view origin = without_scheme(request.origin);
  if (!request.origin.empty() && !same(origin, request.host) && !is_listed(origin, settings))
    throw Refusal(403, "pages of this Origin may not call the server. --allow-host adds one.");
}

void check_token(const Request& request, const Settings& settings) {
  constexpr std::string_view kScheme = "Bearer ";
  const std::string& token = settings.token;
  const std::string_view given = request.authorization;
  if (token.empty()) return;
  // In constant time, so that the token cannot be found a letter at a time.
  if (given.size() != kScheme.size() + token.size() ||
      !same(given.substr(0, kScheme.size()), kScheme) ||
      memeql_sec(given.data() + kScheme.size(), token.data(), token.size()) == 0) {
    throw Refusal(401, "send the server's SANG_TOKEN, as `Authorization: Bearer TOKEN`.");
  }
}

}  // namespace sang::server
