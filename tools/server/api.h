#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>
#include <optional>

#include "tools/server/call.h"
#include "tools/server/jobs.h"
#include "tools/server/refresher.h"

namespace sang::server {

/// Answers requests, for the API and the page. Safe to share between threads.
class Api {
 public:
  /// With a `model`, there is no database.
  Api(const Settings& settings, const std::filesystem::path& database,
      std::optional<TrainedModel> model, Refresher::Log log);

  /// The request's route. Throws a `Refusal` if its headers rule it out, so that its body need not
  /// be kept.
  [[nodiscard]] const Route& admit(const Request& request) const;

  /// These take an admitted request and its route. The pace is never `by_size`.
  [[nodiscard]] Route::Pace pace_of(const Route& route, const Request& request) const;
  [[nodiscard]] Response answer(const Route& route, const Request& request);

  /// Cancels the jobs that no request waits for.
  void wind_down() { jobs_.cancel_unawaited(); }

 private:
  [[nodiscard]] Response answer_call(const Route& route, const Call& call);
  void run(const Route& route, const Call& call, tools::Transcript& transcript,
           Context context) const;
  [[nodiscard]] Response health() const;

  const Settings& settings_;
  Database database_;
  std::optional<TrainedModel> model_;
  std::atomic<bool> has_model_;  // So that classifying will not have to train.
  std::mutex changing_;          // Our own changes queue here, rather than poll the file's lock.
  std::optional<Refresher> refresher_;
  Jobs jobs_;
};

}  // namespace sang::server
