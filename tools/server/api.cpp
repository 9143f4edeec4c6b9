#include "tools/server/api.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/server/forms.h"
#include "tools/server/guard.h"
#include "tools/server/openapi.h"
#include "tools/web/assets.h"

namespace sang::server {
namespace {

using Answer = Route::Answer;

std::string_view method_of(const Request& request) {
  return request.method == "HEAD" ? "GET" : request.method;
}

const Route* route_of(const Request& request) {
  for (const Route& route : routes()) {
    if (route.method == method_of(request) && route.is_at(request.path())) return &route;
  }
  return nullptr;
}

const web::Asset* asset_of(const Request& request) {
  const std::string_view path = request.path();
  if (method_of(request) != "GET") return nullptr;
  if (path == "/") return web::find_asset("app/index.html");
  return path.starts_with("/app/") || path.starts_with("/charts.") ? web::find_asset(path.substr(1))
                                                                   : nullptr;
}

Response nothing_there(const Request& request) {
  std::vector<std::string_view> methods;
  for (const Route& route : routes()) {
    if (route.is_at(request.path())) methods.push_back(route.method);
  }
  if (methods.empty())
    return error_response(404, "there is nothing at this address. See /api/openapi.json.");
  const std::string allowed = fmt::to_string(fmt::join(methods, ", "));
  Response response = error_response(405, "this address takes " + allowed + ".");
  response.headers.emplace_back("Allow", allowed);
  return response;
}

std::string body_of(const tools::Transcript& transcript, Answer answer, const Call& call) {
  if (answer == Answer::one_or_list && call.sole_result) {
    const auto results = std::ranges::count(transcript.lines(), '\n');
    if (results == 0 && transcript.skips.size() == 1)
      throw Refusal(422, "cannot read the document: " + transcript.skips[0].cause);
    if (results == 1 && transcript.skips.empty() &&
        transcript.lines().starts_with(*call.sole_result))
      answer = Answer::object;
  }
  if (answer == Answer::object) return transcript.lines();
  std::string body = answer == Answer::report
                         ? transcript.lines().substr(0, transcript.lines().rfind('}'))
                         : R"({"results":)" + transcript.array();
  write_json(body += R"(,"notes":)", transcript.notes);
  write_json(body += R"(,"skips":)", transcript.skips);
  return std::move(body) + "}\n";
}

}  // namespace

Api::Api(const Settings& settings, const std::filesystem::path& database,
         std::optional<TrainedModel> model, Refresher::Log log)
    : settings_(settings),
      database_(database, {.ids_only = true, .answers_from_last = true}),
      model_(std::move(model)),
      has_model_(model_.has_value()) {
  if (model_) return;
  // This throws if the folder is something else. Read-only, an empty one would stay so.
  if (database_.revision().empty() && settings.read_only) static_cast<void>(database_.info());
  refresher_.emplace(database_, settings.threads, std::move(log));
}

std::optional<Response> Api::screen(const Request& request) const try {
  check_host_and_origin(request, settings_);
  const Route* route = route_of(request);
  if (route == nullptr)
    return asset_of(request) != nullptr ? std::nullopt : std::optional(nothing_there(request));
  if (route->access != Route::Access::open) check_token(request, settings_);
  if (route->access >= Route::Access::database && model_)
    throw Refusal(404, "this server has only a model. Start it without --model to use a database.");
  if (route->access == Route::Access::change && settings_.read_only)
    throw Refusal(403, "this server was started with --read-only.");
  return std::nullopt;
} catch (const Refusal& refusal) {
  return error_response(refusal);
}

Route::Pace Api::pace_of(const Request& request) const {
  // A text of this size takes about half a millisecond. A file may unpack to any size.
  constexpr std::size_t kSmallBody = 32 << 10;
  const Route* route = route_of(request);
  if (route == nullptr) return Route::Pace::instant;
  if (route->pace != Route::Pace::instant || request.method != "POST") return route->pace;
  const bool is_small_text =
      request.body.size() <= kSmallBody && request.body.starts_with('{') && request.query().empty();
  return is_small_text && has_model_ ? Route::Pace::instant : Route::Pace::query;
}

Response Api::answer(const Request& request) try {
  const Route* route = route_of(request);
  if (route == nullptr) {
    const web::Asset* asset = asset_of(request);
    return {.body = std::string(asset->bytes), .content_type = asset->content_type()};
  }
  const std::string id = percent_decoded(request.path().substr(route->stem().size()));
  switch (route->answer) {
    case Answer::health:
      return health();
    case Answer::jobs:
      return jobs_.list();
    case Answer::one_job:
      return jobs_.get(id);
    case Answer::cancel:
      return jobs_.cancel(id);
    case Answer::description:
      return {.body = openapi_description()};
    default:
      return run(*route, request, id);
  }
} catch (const std::exception& error) {
  return error_response(error);
}

Response Api::run(const Route& route, const Request& request, const std::string& id) {
  const Call call(route, request, id, settings_);
  const auto work = [this, command = call.command, adds = route.schema == "IndexReport"](
                        tools::Transcript& transcript, Context context) {
    const Input* input = command->input;
    const bool is_one_text = input != nullptr && input->texts.size() == 1 && input->files.empty();
    context.threads = is_one_text ? 1 : settings_.threads;
    tools::Session session{database_, transcript, transcript.listening_to(std::move(context)),
                           model_};
    try {
      command->run(session);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::failed || model_ || adds || !database_.revision().empty())
        throw;
      throw Error("there are no documents yet. Add some on the page, or with POST /api/documents.");
    }
  };
  if (route.answer == Answer::job) {
    return jobs_.start(route.path.substr(route.path.rfind('/') + 1), call.options, work,
                       call.waits);
  }

  tools::Transcript transcript(kMostAnswerBytes);
  std::unique_lock lock(changing_, std::defer_lock);
  if (route.access == Route::Access::change && route.answer == Answer::report) lock.lock();
  work(transcript, {});
  if (route.schema == "Prediction" && !has_model_) has_model_ = true;
  return {.body = body_of(transcript, route.answer, call)};
}

Response Api::health() const {
  Response response;
  JsonObject(response.body)
      .add("status", std::string_view("ok"))
      .add("version", version())
      .add("database", !model_)
      .add("read_only", settings_.read_only || model_)
      .add("updating", refresher_ && refresher_->is_behind());
  response.body += '\n';
  return response;
}

}  // namespace sang::server
