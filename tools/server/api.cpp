#include "tools/server/api.h"

#include <utility>

#include "tools/server/forms.h"
#include "tools/server/guard.h"
#include "tools/server/openapi.h"
#include "tools/web/assets.h"

namespace sang::server {
namespace {

using Answer = Route::Answer;

Response file_of_page(std::string_view path) {
  if (path == "/") path = "/app/index.html";
  const web::Asset* asset = path.starts_with("/app/") ? web::find_asset(path.substr(1)) : nullptr;
  if (asset == nullptr) throw Refusal::of_address();
  return {.body = std::string(asset->bytes), .content_type = asset->content_type()};
}

// Throws a `Refusal` if the one document that was sent could not be read.
bool is_one_result(const Call& call, const tools::Transcript& transcript) {
  if (call.is_batch || transcript.is_marked_as_list) return false;
  if (transcript.count() == 0 && transcript.skips.size() == 1)
    throw Refusal(422, "cannot read the document: " + transcript.skips[0].cause);
  return transcript.count() == 1 && transcript.skips.empty();
}

std::string body_of(Answer answer, const Call& call, const tools::Transcript& transcript) {
  const std::string& lines = transcript.lines();
  if (answer == Answer::object ||
      (answer == Answer::one_or_list && is_one_result(call, transcript)))
    return lines;
  std::string body = answer == Answer::report ? lines.substr(0, lines.rfind('}'))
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

const Route& Api::admit(const Request& request) const {
  check_host_and_origin(request, settings_);
  const Route& route = route_of(request);
  if (route.access != Route::Access::open) check_token(request, settings_);
  if (route.access >= Route::Access::database && model_)
    throw Refusal(404, "this server has only a model. Start it without --model to use a database.");
  if (route.access == Route::Access::change && settings_.read_only)
    throw Refusal(403, "this server was started with --read-only.");
  return route;
}

Route::Pace Api::pace_of(const Route& route, const Request& request) const {
  // A text of this size takes about half a millisecond. A file may unpack to any size.
  constexpr std::size_t kSmallBody = 32 << 10;
  if (route.pace != Route::Pace::by_size) return route.pace;
  const bool is_small_text =
      request.body.size() <= kSmallBody && request.body.starts_with('{') && request.query().empty();
  return is_small_text && has_model_ ? Route::Pace::instant : Route::Pace::query;
}

Response Api::answer(const Route& route, const Request& request) try {
  const std::string id =
      route.takes_id() ? percent_decoded(request.path().substr(route.stem().size())) : "";
  switch (route.answer) {
    case Answer::page:
      return file_of_page(request.path());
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
      return answer_call(route, read_call(route, request, id, settings_));
  }
} catch (const std::exception& error) {
  return error_response(error);
}

Response Api::answer_call(const Route& route, const Call& call) {
  if (route.answer == Answer::job) {
    const auto work = [this, &route, call](tools::Transcript& transcript, Context context) {
      run(route, call, transcript, std::move(context));
    };
    return jobs_.start(route.path.substr(route.path.rfind('/') + 1), call.options, work,
                       call.waits);
  }

  tools::Transcript transcript(kMostAnswerBytes);
  std::unique_lock lock(changing_, std::defer_lock);
  if (route.access == Route::Access::change && route.answer == Answer::report) lock.lock();
  run(route, call, transcript, {});
  if (route.pace == Route::Pace::by_size && !has_model_) has_model_ = true;
  return {.body = body_of(route.answer, call, transcript)};
}

void Api::run(const Route& route, const Call& call, tools::Transcript& transcript,
              Context context) const try {
  const Input* input = call.command->input;
  const bool is_one_text = input != nullptr && input->texts.size() == 1 && input->files.empty();
  context.threads = is_one_text ? 1 : settings_.threads;
  transcript.record(call.wording, std::move(context), [&](const Context& recorded) {
    tools::Session session{database_, transcript, recorded, model_};
    call.command->run(session);
  });
} catch (const Error& error) {
  if (error.kind() == Error::Kind::failed && route.needs_documents && !model_ &&
      database_.revision().empty())
    throw Error("there are no documents yet. Add some on the page, or with POST /api/documents.");
  throw;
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
