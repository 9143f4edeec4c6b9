#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "sang/sang.h"

namespace sang::server {

/// Rebuilds the model and the search index in the background, whoever changed the database.
class Refresher {
 public:
  using Log = std::function<void(std::string_view)>;

  Refresher(Database database, unsigned threads, Log log);
  ~Refresher();

  /// Whether answers may still be from before the last change.
  [[nodiscard]] bool is_behind() const;

 private:
  void watch();
  void catch_up();

  Database database_;
  unsigned threads_;
  Log log_;
  std::string last_complaint_;

  mutable std::mutex mutex_;
  std::condition_variable closing_;
  std::atomic<bool> is_closing_;
  std::string reached_;  // The revision.
  std::thread thread_{[this] { watch(); }};
};

}  // namespace sang::server
