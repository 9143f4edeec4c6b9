#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "tools/output/transcript.h"
#include "tools/server/message.h"

namespace sang::server {

/// Long work, done in the background one job at a time. The last few are remembered. Safe to share
/// between threads.
class Jobs {
 public:
  /// Its context has only progress and cancelling.
  using Work = std::function<void(tools::Transcript& transcript, Context context)>;

  Jobs() = default;
  /// Cancels what has not ended.
  ~Jobs();

  /// `options` is JSON, to show beside it. If it `waits`, a failure is the response.
  [[nodiscard]] Response start(std::string_view command, std::string options, Work work,
                               bool waits);
  [[nodiscard]] Response list() const;
  [[nodiscard]] Response get(const std::string& id) const;
  [[nodiscard]] Response cancel(const std::string& id);
  void cancel_unawaited();

 private:
  struct Job;
  [[nodiscard]] std::shared_ptr<Job> find(const std::string& id) const;
  void run_all();
  void run(Job& job);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::shared_ptr<Job>> jobs_;  // Oldest first.
  std::size_t started_ = 0;
  bool is_closing_ = false;
  std::thread thread_{[this] { run_all(); }};
};

}  // namespace sang::server
