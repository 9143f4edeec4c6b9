#pragma once

// clang-format off
#include <utility>  // Boost 1.74's Asio uses it without saying so.
// clang-format on

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/thread_pool.hpp>
#include <set>

#include "tools/server/settings.h"

namespace sang::server {

namespace asio = boost::asio;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

class Api;
class Connection;

/// What all connections share.
struct Service {
  const Settings& settings;
  Api& api;
  asio::thread_pool queries;
  asio::thread_pool slow_work;
  std::atomic<std::size_t> connections;
  std::atomic<std::size_t> body_bytes;  ///< Of the requests under way.
  std::atomic<bool> is_stopping;
};

/// One thread's connections. Call its functions on that thread.
class Loop {
 public:
  /// Serves `socket`, which is of this `context`.
  void adopt(Socket socket, Service& service);
  /// Closes the connections that are between requests.
  void close_idle();

  asio::io_context context{1};

 private:
  friend class Connection;
  std::set<Connection*> connections_;
};

}  // namespace sang::server
