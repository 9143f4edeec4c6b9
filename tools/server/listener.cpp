#include "tools/server/listener.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include "tools/server/connection.h"
// After it, as it includes what Asio needs.
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <thread>

#include "tools/server/api.h"

namespace sang::server {
namespace {

using asio::ip::tcp;
using ErrorCode = boost::system::error_code;

// These mostly wait: for a lock, a disk or a job.
constexpr std::size_t kSlowThreads = 8;

tcp::endpoint endpoint_of(const Settings& settings) {
  ErrorCode error;
  const asio::ip::address address =
      asio::ip::make_address(settings.host == "localhost" ? "127.0.0.1" : settings.host, error);
  if (error)
    throw Error::usage("--host takes an IP address, such as 0.0.0.0. Names go to --allow-host.");
  if (!address.is_loopback() && settings.token.empty()) {
    throw Error::usage("other machines could reach " + settings.host +
                       ", so set SANG_TOKEN to a long random secret for them to send.");
  }
  return {address, settings.port};
}

// The usual soft limit of 1,024 would leave none for the database.
void allow_more_files() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

class Listener::Impl {
 public:
  explicit Impl(const Settings& settings)
      : settings_(settings),
        loops_(std::clamp(settings.threads == 0 ? UINT_MAX : settings.threads, 1U,
                          std::max(1U, std::thread::hardware_concurrency()))) {
    allow_more_files();
    try {
      acceptor_ = tcp::acceptor(front_, endpoint_of(settings));
    } catch (const boost::system::system_error& error) {
      throw Error(fmt::format("cannot listen on port {} of {}: {}. Choose another with --port.",
                              settings.port, settings.host, error.code().message()));
    }
  }

  [[nodiscard]] std::string url() const {
    const tcp::endpoint end = acceptor_.local_endpoint();
    const std::string address = end.address().to_string();
    return fmt::format("http://{}:{}/", end.address().is_v6() ? "[" + address + "]" : address,
                       end.port());
  }

  void run(Api& api) {
    Service service{settings_, api, asio::thread_pool(2 * loops_.size()),
                    asio::thread_pool(kSlowThreads)};
    std::vector<std::jthread> threads;
    std::vector<asio::executor_work_guard<asio::io_context::executor_type>> kept_running;
    for (Loop& loop : loops_) {
      kept_running.push_back(asio::make_work_guard(loop.context));
      threads.emplace_back([&loop] { loop.context.run(); });
    }
    signals_.async_wait([&](ErrorCode, int) {
      signals_.clear();  // A second one ends the program at once.
      service.is_stopping = true;
      acceptor_.close();
      api.wind_down();
    });
    accept(service);
    front_.run();
    for (Loop& loop : loops_) asio::post(loop.context, [&loop] { loop.close_idle(); });
  }

 private:
  void accept(Service& service) {
    Loop& loop = loops_[accepted_++ % loops_.size()];
    acceptor_.async_accept(loop.context.get_executor(), [&](ErrorCode error, Socket socket) {
      if (!error) {
        asio::post(loop.context, [&, socket = std::move(socket)]() mutable {
          loop.adopt(std::move(socket), service);
        });
      }
      if (service.is_stopping) return;
      if (!error) return accept(service);
      // It is out of files, most likely, until some connection closes.
      pause_.expires_after(std::chrono::milliseconds(100));
      pause_.async_wait([&](ErrorCode) { accept(service); });
    });
  }

  const Settings& settings_;
  std::deque<Loop> loops_;
  asio::io_context front_{1};
  tcp::acceptor acceptor_{front_};
  asio::signal_set signals_{front_, SIGINT, SIGTERM};
  asio::steady_timer pause_{front_};
  std::size_t accepted_ = 0;
};

Listener::Listener(const Settings& settings) : impl_(std::make_unique<Impl>(settings)) {}

Listener::~Listener() = default;

std::string Listener::url() const { return impl_->url(); }

void Listener::run(Api& api) { impl_->run(api); }

}  // namespace sang::server
