#include "engine/disk/database_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include "engine/disk/formats.h"
#include "engine/disk/paths.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kLongestWait{5};
constexpr std::string_view kMarkerStart = "sang database, format ";
constexpr std::string_view kRemovalMarker = "removing";

// A revision begins with this many digits that only a removal changes.
constexpr std::size_t kRemovalDigits = 8;

// Random, not counted, so that a restored backup never meets a snapshot of some other future.
std::string new_revision() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}\n", random(), random(), random());
}

std::string marker_text() { return fmt::format("{}{}\n", kMarkerStart, kDatabaseVersion); }

}  // namespace

DatabaseFolder::DatabaseFolder(fs::path path) : path_(std::move(path)) {
  if (path_.empty()) throw Error::usage("the database's name is empty. Give one with --db.");
  std::error_code error;
  const bool is_free =
      !fs::exists(path_, error) || (fs::is_directory(path_, error) && fs::is_empty(path_, error));
  const auto marker = read_if_present(path_ / kDatabaseMarker);
  if (error)
    throw Error(fmt::format("cannot open {}: {}", path_.string(), error.message()),
                Error::Kind::system);
  if (!marker && !is_free) {
    throw Error(
        fmt::format("{} is not a sang database, and was left alone. Give --db a new name, "
                    "or the folder that `sang index` made.",
                    path_.string()));
  }
  if (marker && !marker->empty() && *marker != marker_text()) {
    if (!marker->starts_with(kMarkerStart) || !marker->ends_with('\n')) {
      throw Error(fmt::format("{} is damaged. Restore it from a backup.",
                              (path_ / kDatabaseMarker).string()));
    }
    throw Error(
        fmt::format("{} says \"{}\", which this sang cannot read. Use a newer one.", path_.string(),
                    marker->substr(0, std::min(marker->find('\n'), marker_text().size() * 2))));
  }
  // It is empty while it is being made, and stays so if that was cut short.
  exists_ = marker && (!marker->empty() || has_store());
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
  std::vector<fs::path> new_names{path_ / kDatabaseMarker, resolved(path_)};
  while (has_vanished(new_names.back().parent_path()))
    new_names.push_back(new_names.back().parent_path());
  const std::string text = marker_text();
  std::error_code error;
  fs::create_directories(path_, error);
  if (error)
    throw Error(fmt::format("cannot create {}: {}", path_.string(), error.message()),
                Error::Kind::system);
  // In place, not by rename: all must lock the same file.
  const Descriptor marker(
      open((path_ / kDatabaseMarker).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!marker.is_open() || write(marker.get(), text.data(), text.size()) < 0 ||
      fsync(marker.get()) != 0) {
    throw Error(fmt::format("cannot create {}: {}", path_.string(), system_cause()),
                Error::Kind::system);
  }
  for (const fs::path& name : new_names) sync_name(name);
  exists_ = true;
}

bool DatabaseFolder::has_store() const {
  if (!revision().empty()) return true;
  // The revision is written before the first sorted file, but a copy may have left it behind.
  std::error_code error;
  return std::ranges::any_of(fs::directory_iterator(store_path(), error),
                             [](const fs::path& file) { return file.extension() == ".sst"; });
}

std::string DatabaseFolder::revision() const {
  return read_if_present(path_ / "revision").value_or("");
}

void DatabaseFolder::renew_revision() const {
  const std::string kept = revision().substr(0, kRemovalDigits);
  set_revision(kept + new_revision().substr(kept.size()));
}

void DatabaseFolder::set_revision(std::string_view token) const {
  NewFile file(path_ / "revision");
  file.write(token);
  file.publish(/*durable=*/true);
}

std::vector<fs::path> DatabaseFolder::snapshots() const {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::path& file : fs::directory_iterator(path_, error)) {
    if (file.extension() == ".snapshot") files.push_back(file);
  }
  if (error)
    throw Error(fmt::format("cannot open {}: {}", path_.string(), error.message()),
                Error::Kind::system);
  std::ranges::sort(files);
  return files;
}

// In this order, so that a snapshot that is published meanwhile is either found here, or taken back
// by its maker.
void DatabaseFolder::begin_removal() const {
  NewFile(path_ / kRemovalMarker).publish(/*durable=*/true);
  set_revision(new_revision());
  for (const fs::path& file : snapshots()) {
    if (std::error_code error; !fs::remove(file, error) && error) {
      throw Error(fmt::format("cannot delete {}: {}", file.string(), error.message()),
                  Error::Kind::system);
    }
  }
  sync_name(path_ / kDatabaseMarker);  // The folder, so that no power cut brings one back.
}

bool DatabaseFolder::has_unfinished_removal() const {
  return !has_vanished(path_ / kRemovalMarker);
}

void DatabaseFolder::end_removal() const {
  std::error_code ignored;  // If it stays, the next change only looks again.
  fs::remove(path_ / kRemovalMarker, ignored);
}

bool DatabaseFolder::has_removed_since(std::string_view earlier) const {
  return revision().substr(0, kRemovalDigits) != earlier.substr(0, kRemovalDigits);
}

std::optional<Descriptor> DatabaseFolder::try_lock(Lock kind) const {
  Descriptor marker = Descriptor::open((path_ / kDatabaseMarker).c_str());
  if (marker.is_open() &&
      flock(marker.get(), (kind == Lock::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
    return marker;
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw Error(fmt::format("cannot lock {}: {}", path_.string(), system_cause()),
              Error::Kind::system);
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
