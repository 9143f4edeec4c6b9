#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Paths and ids as plain strings, since std::filesystem::path allocates for every part.
namespace sang {

/// `folder/path`, or whichever of them is not empty.
[[nodiscard]] inline std::string join_path(std::string_view folder, std::string_view path) {
  std::string joined;
  joined.reserve(folder.size() + 1 + path.size());
  joined += folder;
  if (!folder.empty() && !path.empty() && !folder.ends_with('/')) joined += '/';
  joined += path;
  return joined;
}

/// Whether `path` is `folder` or lies under it.
[[nodiscard]] inline bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

/// What is left of `path`, which is within `folder`.
[[nodiscard]] inline std::string_view path_under(std::string_view path, std::string_view folder) {
  path.remove_prefix(folder.size());
  return path.substr(path.starts_with('/') ? 1 : 0);
}

/// Whether there is surely nothing at `path`.
[[nodiscard]] inline bool has_vanished(const std::filesystem::path& path) {
  std::error_code error;
  return !std::filesystem::exists(path, error) && !error;
}

/// Absolute, with links resolved as far as it exists, and no slash at the end.
[[nodiscard]] inline std::string resolved(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  std::string result = std::filesystem::weakly_canonical(absolute, error);
  if (error) result = absolute.lexically_normal();
  if (result.size() > 1 && result.ends_with('/')) result.pop_back();
  return result;
}

}  // namespace sang
