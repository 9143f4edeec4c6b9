#include "engine/export/text_files.h"

#include <fmt/format.h>
#include <sys/xattr.h>

#include <algorithm>
#include <utility>

#include "engine/queries/outputs.h"
#include "engine/sources/and_more.h"
#include "ingest/hash.h"
#include "ingest/unicode.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

// An extended attribute, with a hash of what was written. Where a file cannot have one, it passes
// for the user's.
constexpr const char* kMark = "user.sang.text";

void mark_as_written(const std::string& path, std::string_view text) {
  const std::uint64_t hash = hash_bytes(text);
  static_cast<void>(lsetxattr(path.c_str(), kMark, &hash, sizeof hash, 0));
}

// Whether nothing of the user's is lost if the file at `path` gives way to `text`.
bool can_replace(const std::string& path, std::string_view text) {
  std::error_code error;
  std::uint64_t mark = 0;
  const bool is_marked = lgetxattr(path.c_str(), kMark, &mark, sizeof mark) > 0;
  if (!is_marked && fs::file_size(path, error) != text.size()) return false;
  const std::optional<std::string> held = try_read_file(path);
  return held && (*held == text || hash_bytes(*held) == mark);
}

// A member's path is clean already, but a record's id may be anything.
std::string as_file_name(const Item& item) {
  constexpr std::size_t kLongestName = 200;
  std::string id(truncated(item.record_id, kLongestName));
  std::ranges::replace_if(id, [](unsigned char c) { return c == '/' || c < ' '; }, '_');
  return join_path(item.member.path, id.starts_with('.') ? "_" + id : id);
}

fs::path stem_of(const Item& item) {
  fs::path name =
      item.file.under > 0 ? fs::path(item.file.path_below()) : fs::path(item.file.name).filename();
  if (item.file.pipe) name = "stdin";
  if (item.is_member && !item.key.empty())
    name = join_path(name.string() + ".d", as_file_name(item));
  const bool is_page =
      name.extension() == ".html" || name.extension() == ".htm" || name.extension() == ".txt";
  return is_page ? name.replace_extension() : name;
}

}  // namespace

TextFiles::TextFiles(fs::path folder, const std::vector<Unread>& inputs)
    : folder_(std::move(folder)) {
  for (const Unread& input : inputs) {
    const fs::path path(input.name);
    input_folders_.insert(resolved(path.parent_path() / "."));
    if (fs::is_symlink(path)) input_folders_.insert(fs::path(resolved(path)).parent_path());
  }
}

void TextFiles::add(const Item& item, const std::string& text) {
  const std::string stem = folder_ / stem_of(item);
  std::string path = stem + ".txt";
  for (int number = 2; !claim(path, text); ++number) path = fmt::format("{}-{}.txt", stem, number);
  std::error_code ignored;  // Writing will say what is wrong.
  fs::create_directories(fs::path(path).parent_path(), ignored);
  NewFile file(path);
  file.write(text);
  file.publish(/*durable=*/false);
  mark_as_written(path, text);
}

bool TextFiles::claim(const std::string& path, const std::string& text) {
  const fs::path place = resolved(path);
  if (!tried_.insert(place).second) return false;
  if (has_vanished(place)) return true;
  if (!input_folders_.contains(place.parent_path()) && can_replace(place, text)) return true;
  spared_.push_back(path);
  return false;
}

std::size_t TextFiles::close(const Context& context) const {
  if (!spared_.empty()) {
    context.note(fmt::format("kept {}{}, and put a number in each new name that was taken.",
                             spared_[0], and_more(spared_.size() - 1)));
  }
  return tried_.size() - spared_.size();
}

}  // namespace sang
