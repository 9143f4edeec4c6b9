#include "tools/server/refresher.h"

#include <chrono>
#include <utility>

namespace sang::server {

Refresher::Refresher(Database database, unsigned threads, Log log)
    : database_(std::move(database)), threads_(threads), log_(std::move(log)) {}

Refresher::~Refresher() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
  }
  closing_.notify_all();
  thread_.join();
}

bool Refresher::is_behind() const {
  const std::string revision = database_.revision();
  const std::scoped_lock lock(mutex_);
  return revision != reached_;
}

void Refresher::watch() {
  // A look reads three small files. After a failure, such as a full disk, there is no hurry.
  constexpr std::chrono::milliseconds kInterval{100};
  constexpr std::chrono::milliseconds kIntervalAfterFailure{5000};
  while (!is_closing_) {
    auto interval = kInterval;
    try {
      if (is_behind()) catch_up();
    } catch (const std::exception& error) {
      if (!is_closing_ && std::exchange(last_complaint_, error.what()) != error.what())
        log_(error.what());
      interval = kIntervalAfterFailure;
    }
    std::unique_lock lock(mutex_);
    closing_.wait_for(lock, interval, [&] { return is_closing_.load(); });
  }
}

void Refresher::catch_up() {
  const std::string revision = database_.revision();
  try {
    if (!database_.refresh({.threads = threads_, .cancel = &is_closing_})) return;
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::busy) return;
    // These documents give no model, and whoever asks for one is told why.
    if (error.kind() != Error::Kind::failed) throw;
  }
  const std::scoped_lock lock(mutex_);
  reached_ = revision;
}

}  // namespace sang::server
