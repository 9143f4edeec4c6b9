#include "engine/disk/database_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <random>
#include <thread>
#include <utility>

namespace sang {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFormat = "sang database, format 1\n";
constexpr std::chrono::seconds kLongestWait{5};

}  // namespace

DatabaseFolder::DatabaseFolder(fs::path path) : path_(std::move(path)) {
  if (path_.empty()) throw Error::usage("the database's name is empty. Give one with --db.");
  std::error_code error;
  const bool is_free =
      !fs::exists(path_, error) || (fs::is_directory(path_, error) && fs::is_empty(path_, error));
  const auto marker = try_read_file(path_ / kDatabaseMarker);
  if (error) throw Error(fmt::format("cannot open {}: {}", path_.string(), error.message()));
  if (!marker && !is_free) {
    throw Error(
        fmt::format("{} is not a sang database, and was left alone. Give --db a new name, "
                    "or the folder that `sang index` made.",
                    path_.string()));
  }
  // It is empty for a moment while it is being made.
  if (marker && !marker->empty() && *marker != kFormat) {
    throw Error(fmt::format("{} says \"{}\", which this sang cannot read. Use a newer one.",
                            path_.string(),
                            marker->substr(0, std::min(marker->find('\n'), kFormat.size() * 2))));
  }
  exists_ = marker.has_value();
}

DatabaseFolder DatabaseFolder::existing(const fs::path& path) {
  DatabaseFolder folder(path);
  if (!folder.exists()) {
    throw Error(
        fmt::format("there is no database at {}. Make one with `sang index FOLDER`, or name "
                    "another with --db.",
                    path.string()));
  }
  return folder;
}

void DatabaseFolder::create() {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) throw Error(fmt::format("cannot create {}: {}", path_.string(), error.message()));
  // In place, not by rename: all must lock the same file.
  const Descriptor marker(
      open((path_ / kDatabaseMarker).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!marker.is_open() || write(marker.get(), kFormat.data(), kFormat.size()) < 0 ||
      fsync(marker.get()) != 0) {
    throw Error(fmt::format("cannot create {}: {}", path_.string(), system_cause()));
  }
  exists_ = true;
}

bool DatabaseFolder::has_store() const {
  std::error_code error;
  return !revision().empty() || fs::exists(store_path() / "CURRENT", error);
}

std::string DatabaseFolder::revision() const {
  return try_read_file(path_ / "revision").value_or("");
}

// Random, not counted, so that a restored backup never meets a snapshot of some other future.
void DatabaseFolder::renew_revision() const {
  std::random_device random;
  set_revision(fmt::format("{:08x}{:08x}\n", random(), random()));
}

void DatabaseFolder::set_revision(std::string_view token) const {
  NewFile file(path_ / "revision");
  file.write(token);
  file.publish(/*durable=*/true);
}

std::optional<Descriptor> DatabaseFolder::try_lock(Lock kind) const {
  Descriptor marker = Descriptor::open((path_ / kDatabaseMarker).c_str());
  if (flock(marker.get(), (kind == Lock::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0) return marker;
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw Error(fmt::format("cannot lock {}: {}", path_.string(), system_cause()));
}

Descriptor DatabaseFolder::lock(Lock kind, const Context& context) const {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  do {
    if (auto held = try_lock(kind)) return std::move(*held);
    context.progress("waiting for another process", 0, 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  } while (std::chrono::steady_clock::now() < deadline);
  throw Error(
      fmt::format("{} is busy: another process is writing or loading it. Try again when that "
                  "has finished.",
                  path_.string()),
      Error::Kind::busy);
}

}  // namespace sang
