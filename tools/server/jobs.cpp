#include "tools/server/jobs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace sang::server {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostKept = 20;

enum class State { waiting, running, done, failed, cancelled };

struct Progress {
  std::string stage;
  std::size_t done = 0;
  std::size_t total = 0;
};

void write_json(std::string& out, const Progress& progress) {
  JsonObject(out)
      .add("stage", progress.stage)
      .add("done", progress.done)
      .add("total", progress.total);
}

}  // namespace

struct Jobs::Job {
  std::size_t id;
  std::string command;
  std::string options;
  Work work;
  bool is_awaited;

  std::atomic<bool> is_cancelled;
  State state = State::waiting;
  Progress progress;
  Clock::time_point began;
  Clock::time_point ended;
  std::string results;
  std::vector<std::string> notes;
  std::string error;
  unsigned error_status = 0;

  [[nodiscard]] bool has_ended() const { return state > State::running; }

  void cancel() {
    is_cancelled = true;
    if (state == State::waiting) state = State::cancelled;
  }

  [[nodiscard]] std::string json(bool with_results) const {
    constexpr std::array<std::string_view, 5> kStates{"waiting", "running", "done", "failed",
                                                      "cancelled"};
    std::string out;
    {
      JsonObject object(out);
      const auto taken = (state == State::running ? Clock::now() : ended) - began;
      object.add("id", id)
          .add("command", command)
          .add("options", RawJson{options})
          .add("state", kStates[static_cast<std::size_t>(state)])
          .add("progress", progress)
          .add("seconds", std::chrono::duration<double>(taken).count());
      if (state == State::failed) object.add("error", error);
      if (state == State::done && with_results)
        object.add("results", RawJson{results}).add("notes", notes);
    }
    return out;
  }
};

Jobs::~Jobs() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    for (const auto& job : jobs_) job->is_cancelled = true;
  }
  changed_.notify_all();
  thread_.join();
}

Response Jobs::start(std::string_view command, std::string options, Work work, bool waits) {
  std::unique_lock lock(mutex_);
  if (jobs_.size() == kMostKept) {
    const auto oldest = std::ranges::find_if(jobs_, &Job::has_ended);
    if (oldest == jobs_.end())
      throw Refusal(503, fmt::format("{} jobs are waiting. Cancel some, or try later.", kMostKept));
    jobs_.erase(oldest);
  }
  const std::shared_ptr<Job> job(
      new Job{++started_, std::string(command), std::move(options), std::move(work), waits});
  jobs_.push_back(job);
  changed_.notify_all();
  if (!waits) {
    return {.status = 202,
            .body = job->json(false) + "\n",
            .headers = {{"Location", "/api/jobs/" + std::to_string(job->id)}}};
  }
  changed_.wait(lock, [&] { return job->has_ended(); });
  if (job->state == State::failed) throw Refusal(job->error_status, job->error);
  return {.body = job->json(true) + "\n"};
}

Response Jobs::list() const {
  const std::scoped_lock lock(mutex_);
  std::string all;
  for (const auto& job : jobs_) all += (all.empty() ? "" : ",") + job->json(false);
  return {.body = R"({"results":[)" + all + "]}\n"};
}

std::shared_ptr<Jobs::Job> Jobs::find(const std::string& id) const {
  for (const auto& job : jobs_) {
    if (std::to_string(job->id) == id) return job;
  }
  throw Refusal(
      404, fmt::format("there is no such job. Only the last {} are kept, until the server stops.",
                       kMostKept));
}

Response Jobs::get(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  return {.body = find(id)->json(true) + "\n"};
}

Response Jobs::cancel(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Job> job = find(id);
  job->cancel();
  changed_.notify_all();
  return {.body = job->json(false) + "\n"};
}

void Jobs::cancel_unawaited() {
  const std::scoped_lock lock(mutex_);
  for (const auto& job : jobs_) {
    if (!job->is_awaited) job->cancel();
  }
}

void Jobs::run_all() {
  for (std::unique_lock lock(mutex_); !is_closing_;) {
    const auto next = std::ranges::find(jobs_, State::waiting, &Job::state);
    if (next == jobs_.end()) {
      changed_.wait(lock);
      continue;
    }
    Job& job = **next;  // None is forgotten before it has ended.
    job.state = State::running;
    job.began = Clock::now();
    lock.unlock();
    run(job);
    changed_.notify_all();
    lock.lock();
  }
}

void Jobs::run(Job& job) {
  const auto on_progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
    const std::scoped_lock lock(mutex_);
    job.progress = {std::string(stage), done, total};
  };
  tools::Transcript transcript(kMostAnswerBytes);
  State state = State::done;
  // No other thread reads the error or the results before the state says so.
  try {
    std::exchange(job.work, nullptr)(transcript,
                                     {.cancel = &job.is_cancelled, .on_progress = on_progress});
    job.results = transcript.array();
    job.notes = std::move(transcript.notes);
  } catch (const std::exception& error) {
    state = job.is_cancelled ? State::cancelled : State::failed;
    job.error = error.what();
    job.error_status = error_response(error).status;
  }
  const std::scoped_lock lock(mutex_);
  job.state = state;
  job.ended = Clock::now();
}

}  // namespace sang::server
