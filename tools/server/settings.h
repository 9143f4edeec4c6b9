#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sang::server {

struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8420;
  unsigned threads = 0;  ///< Zero means one for each core.

  std::string token;  ///< Empty if none is asked for.
  std::vector<std::string> allowed_hosts;
  bool read_only = false;

  std::size_t most_body_bytes = std::size_t{64} << 20;
  std::size_t most_inputs = 1000;  ///< Texts and files. A file may hold any number of documents.
  std::size_t most_connections = 1000;
  std::chrono::seconds patience{60};  ///< With a client that sends or reads nothing.
};

}  // namespace sang::server
