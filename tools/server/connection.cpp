#include "tools/server/connection.h"

#include <fmt/format.h>

#define BOOST_BEAST_USE_STD_STRING_VIEW
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <optional>

#include "tools/server/api.h"

namespace sang::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostHeaderBytes = 16 << 10;
// Beast reads no more at a time than its buffer has room for.
constexpr std::size_t kReadBytes = 4 << 10;
constexpr std::size_t kLongReadBytes = 64 << 10;
// So many bodies of the largest size may be in memory at once.
constexpr std::size_t kLargestBodiesAtOnce = 8;
// A body that trickles in gets so many times the idle timeout, in all.
constexpr int kPatiencesForBody = 10;
constexpr std::chrono::seconds kLongestDrain{5};

// Nothing runs or loads that is not a file of ours, and no string is ever parsed as markup.
constexpr std::string_view kPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

}  // namespace

// Reads a request, answers it, and so on. It lives as long as something is pending on it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Loop& loop, Service& service)
      : stream_(std::move(socket)), loop_(loop), service_(service), settings_(service.settings) {
    loop_.connections_.insert(this);
    beast::error_code ignored;
    stream_.socket().set_option(asio::ip::tcp::no_delay(true), ignored);
    own_address_ = stream_.socket().local_endpoint(ignored).address().to_string();
  }

  ~Connection() {
    count_body(0);
    --service_.connections;
    loop_.connections_.erase(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void start() {
    if (++service_.connections <= settings_.most_connections) return read_header();
    parser_.emplace();
    send(error_response(503, "the server has all the connections that it takes. Try later."));
  }

  void close_if_idle() {
    beast::error_code ignored;
    if (is_waiting_ && buffer_.size() == 0 && !parser_->got_some() &&
        stream_.socket().available(ignored) == 0) {
      stream_.close();
    }
  }

 private:
  auto then(void (Connection::*step)(beast::error_code)) {
    return [self = shared_from_this(), step](beast::error_code error, std::size_t) {
      ((*self).*step)(error);
    };
  }

  void read_header() {
    parser_.emplace();
    parser_->header_limit(kMostHeaderBytes);
    parser_->body_limit(settings_.most_body_bytes);
    buffer_.reserve(kReadBytes);
    is_waiting_ = true;
    stream_.expires_after(settings_.patience);
    http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_header));
    if (service_.is_stopping) close_if_idle();
  }

  void on_header(beast::error_code error) {
    is_waiting_ = false;
    if (error) return refuse(error);
    try {
      route_ = &service_.api.admit(request());
    } catch (const Refusal& refusal) {
      return send(error_response(refusal));
    }
    // Beast 1.74 does not always hold a stated length to its limit.
    if (parser_->content_length().value_or(0) > settings_.most_body_bytes)
      return refuse(http::error::body_limit);
    deadline_ = Clock::now() + kPatiencesForBody * settings_.patience;
    parser_->eager(true);
    if (parser_->is_done() || !beast::iequals(parser_->get()[http::field::expect], "100-continue"))
      return on_body({});
    constexpr std::string_view kGoOn = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(stream_, asio::buffer(kGoOn), then(&Connection::on_body));
  }

  void on_body(beast::error_code error) {
    if (error) return refuse(error);
    const std::size_t size = parser_->get().body().size();
    if (count_body(size) > kLargestBodiesAtOnce * settings_.most_body_bytes &&
        size > kLongReadBytes)
      return send(error_response(503, "too many large requests are under way. Try later."));
    if (parser_->is_done()) return answer();
    if (size > 0) buffer_.reserve(kLongReadBytes);
    stream_.expires_at(std::min(deadline_, Clock::now() + settings_.patience));
    http::async_read_some(stream_, buffer_, *parser_, then(&Connection::on_body));
  }

  // Returns the bytes of all connections.
  std::size_t count_body(std::size_t size) {
    return service_.body_bytes += size - std::exchange(counted_, size);
  }

  void refuse(beast::error_code error) {
    if (error == http::error::body_limit) {
      send(error_response(413, fmt::format("a request may have {} MiB. Send less at a time.",
                                           settings_.most_body_bytes >> 20)));
    } else if (error == http::error::header_limit) {
      send(error_response(431, "the address and headers may have 16 KiB. Put texts in the body."));
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      send(error_response(400, "this is not HTTP: " + error.message() + "."));
    }
  }

  [[nodiscard]] Request request() const {
    const auto& message = parser_->get();
    return {message.method_string(),
            message.target(),
            message[http::field::host],
            message[http::field::origin],
            message[http::field::authorization],
            message[http::field::content_type],
            own_address_,
            message.body()};
  }

  void answer() {
    const Route::Pace pace = service_.api.pace_of(*route_, request());
    if (pace == Route::Pace::instant) return send(service_.api.answer(*route_, request()));
    asio::post(pace == Route::Pace::query ? service_.queries : service_.slow_work,
               [self = shared_from_this(), busy = asio::make_work_guard(loop_.context)]() mutable {
                 Response response = self->service_.api.answer(*self->route_, self->request());
                 asio::post(busy.get_executor(),
                            [self = std::move(self), response = std::move(response)]() mutable {
                              self->send(std::move(response));
                            });
               });
  }

  void send(Response response) {
    response_ = {};
    response_.result(response.status);
    response_.keep_alive(parser_->is_done() && parser_->keep_alive() && !service_.is_stopping &&
                         parser_->get().version() == 11);
    response_.set(http::field::content_type, response.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Content-Security-Policy", kPolicy);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
    std::string().swap(parser_->get().body());
    count_body(0);
    stream_.expires_after(settings_.patience);
    http::async_write(stream_, response_, then(&Connection::on_sent));
  }

  void on_sent(beast::error_code error) {
    std::string().swap(response_.body());
    if (error) return;
    if (response_.keep_alive()) return read_header();
    stream_.socket().shutdown(Socket::shutdown_send, error);
    if (parser_->is_done()) return;
    stream_.expires_after(kLongestDrain);
    drain({});
  }

  // Closing with bytes unread resets the connection, and the client may never see the refusal.
  void drain(beast::error_code error) {
    if (!error) stream_.async_read_some(buffer_.prepare(kLongReadBytes), then(&Connection::drain));
  }

  beast::basic_stream<asio::ip::tcp, asio::io_context::executor_type> stream_;
  Loop& loop_;
  Service& service_;
  const Settings& settings_;
  std::string own_address_;
  // Its bound also holds for a chunk's header, which no limit of the parser's covers.
  beast::flat_buffer buffer_{4 * kLongReadBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  const Route* route_ = nullptr;  // Of the request in `parser_`, once it is admitted.
  http::response<http::string_body> response_;
  Clock::time_point deadline_;
  std::size_t counted_ = 0;
  bool is_waiting_ = false;
};

void Loop::adopt(Socket socket, Service& service) {
  std::make_shared<Connection>(std::move(socket), *this, service)->start();
}

void Loop::close_idle() {
  for (Connection* connection : connections_) connection->close_if_idle();
}

}  // namespace sang::server
