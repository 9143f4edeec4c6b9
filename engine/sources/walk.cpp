#include "engine/sources/walk.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <ranges>
#include <utility>

#include "engine/disk/database_folder.h"
#include "engine/disk/paths.h"
#include "index/data/parallel.h"
#include "ingest/clutter.h"
#include "ingest/hash.h"

namespace sang {
namespace {

std::uint64_t stamp_of(const struct stat& file) {
  using namespace std::chrono;
  // A file that changed within the last tick of its clock may change again and look the same.
  const auto changed = seconds(file.st_ctim.tv_sec) + nanoseconds(file.st_ctim.tv_nsec);
  const milliseconds tick(file.st_ctim.tv_nsec == 0 ? 2000 : 20);
  if (abs(system_clock::now().time_since_epoch() - changed) < tick) return 0;
  const std::array<std::int64_t, 4> facts{file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec,
                                          changed.count()};
  return hash_bytes({reinterpret_cast<const char*>(facts.data()), sizeof facts}) | 1;
}

struct Folder {
  std::string path;
  std::vector<std::pair<dev_t, ino_t>> ancestors;
};

// What one folder holds, not counting what is under its subfolders.
struct Contents {
  std::vector<ListedFile> files;
  std::vector<Folder> folders;
  std::vector<std::pair<std::string, std::string>> skipped;  // Path and cause.
  std::size_t passed_over = 0;
  bool is_database = false;
};

class FolderReader {
 public:
  FolderReader(const std::string& root, Folder folder, const WalkOptions& options)
      : root_(root), folder_(std::move(folder)), options_(options) {}

  Contents read() && {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(
        opendir(join_path(root_, folder_.path).c_str()), closedir);
    struct stat status{};
    descriptor_ = stream ? dirfd(stream.get()) : -1;
    if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) {
      const Error error = file_error();
      if (error.kind() == Error::Kind::system) throw Error(error);
      return {.skipped = {{folder_.path, error.what()}}};
    }
    const std::pair identity(status.st_dev, status.st_ino);
    if (std::ranges::contains(folder_.ancestors, identity)) {
      return {
          .skipped = {
              {folder_.path,
               "it is a link to a folder that holds it, which makes a loop. Delete the link."}}};
    }
    folder_.ancestors.push_back(identity);

    while (const dirent* entry = (errno = 0, readdir(stream.get()))) {
      const std::string_view name = entry->d_name;
      if (name == kDatabaseMarker) return {.passed_over = 1, .is_database = true};
      if (name != "." && name != "..") add(entry->d_name, entry->d_type);
    }
    if (errno != 0) skip(folder_.path, system_cause());
    return std::move(contents_);
  }

 private:
  void add(const std::string& name, unsigned char type) {
    if (is_hidden(name)) {
      ++contents_.passed_over;
      return;
    }
    std::string path = join_path(folder_.path, name);
    struct stat status{};
    if (type == DT_UNKNOWN &&
        fstatat(descriptor_, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
      type = IFTODT(status.st_mode);
    }
    const bool is_link = type == DT_LNK;
    if (is_link || (options_.stamps && type == DT_REG)) {
      if (fstatat(descriptor_, name.c_str(), &status, 0) != 0) {
        return skip(path, (is_link ? "it is a broken link: " : "") + system_cause());
      }
      type = IFTODT(status.st_mode);
    }

    const auto is_here = [&](const std::string& page) {
      return faccessat(descriptor_, page.c_str(), F_OK, 0) == 0;
    };
    if (type == DT_DIR ? holds_parts_of_a_page(name, is_here) : is_clutter(name)) {
      ++contents_.passed_over;
    } else if (is_link && !options_.boundary.empty() &&
               !is_within(resolved(join_path(root_, path)), options_.boundary)) {
      skip(path, "it is a link that leads out of the source. Give --follow-links to read it.");
    } else if (type == DT_DIR) {
      contents_.folders.push_back({std::move(path), folder_.ancestors});
    } else if (type == DT_REG) {
      contents_.files.push_back({std::move(path), options_.stamps ? stamp_of(status) : 0,
                                 static_cast<std::uint64_t>(status.st_size)});
    } else {
      skip(path, "it is not a file or a folder");
    }
  }

  void skip(const std::string& path, std::string cause) {
    contents_.skipped.emplace_back(path, std::move(cause));
  }

  const std::string& root_;
  Folder folder_;
  const WalkOptions& options_;
  int descriptor_ = -1;
  Contents contents_;
};

}  // namespace

Listing walk(const std::string& path, const WalkOptions& options, const Context& context) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    throw Error("cannot read " + path + ": " + system_cause() + ". Check the path.");
  }
  if (!S_ISDIR(status.st_mode)) {
    return {.files = {{"", stamp_of(status), static_cast<std::uint64_t>(status.st_size)}}};
  }

  Listing listing;
  std::vector<std::vector<ListedFile>> sorted_parts;
  for (std::vector<Folder> level(1); !level.empty();) {
    std::vector<Contents> found(level.size());
    parallel_for(context, level.size(), [&](std::size_t i, unsigned) {
      found[i] = FolderReader(path, level[i], options).read();
      std::ranges::sort(found[i].files, {}, &ListedFile::path);
    });
    std::vector<Folder> below;
    for (std::size_t i = 0; i < level.size(); ++i) {
      for (const auto& [skipped, cause] : found[i].skipped) {
        if (skipped.empty())
          throw Error(std::string("cannot read ").append(path).append(": ").append(cause));
        context.skip(join_path(path, skipped), cause);
      }
      if (found[i].is_database) {
        context.note(join_path(path, level[i].path) +
                     " is a database inside the folder being read, "
                     "so it was left out. --db can keep one elsewhere.");
      }
      listing.skipped += found[i].skipped.size();
      listing.passed_over += found[i].passed_over;
      if (!found[i].files.empty()) sorted_parts.push_back(std::move(found[i].files));
      below.append_range(std::views::as_rvalue(found[i].folders));
    }
    level = std::move(below);
  }

  // Usually no folder has both files and subfolders, and putting the folders in order is enough.
  std::ranges::sort(sorted_parts, {},
                    [](const auto& part) -> const std::string& { return part[0].path; });
  for (auto& part : sorted_parts) {
    listing.files.append_range(std::views::as_rvalue(std::exchange(part, {})));
  }
  if (!std::ranges::is_sorted(listing.files, {}, &ListedFile::path)) {
    std::ranges::sort(listing.files, {}, &ListedFile::path);
  }
  return listing;
}

}  // namespace sang
