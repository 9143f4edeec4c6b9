#include "engine/sources/list_files.h"

#include "engine/disk/paths.h"
#include "engine/sources/walk.h"

namespace sang {

std::shared_ptr<OpenPipe> open_if_pipe(const std::filesystem::path& path, const Context& context) {
  if (std::error_code error; path != "-" && !std::filesystem::is_other(path, error)) return nullptr;
  try {
    return std::make_shared<OpenPipe>(path, context);
  } catch (const Error& error) {
    throw Error("cannot read " + path.string() + ": " + error.what(), error.kind());
  }
}

std::vector<Unread> list_files(const Input& input, const Context& context) {
  std::vector<Unread> files;
  for (const std::string path : input.paths) {
    if (auto pipe = open_if_pipe(path, context)) {
      files.push_back({.name = path, .pipe = std::move(pipe), .fields = &input.fields});
      continue;
    }
    if (has_vanished(path) && path.find_first_of("/.") == std::string::npos) {
      throw Error("cannot read " + path +
                  ": no such file or directory. Check the path. Words go in quotes after --text.");
    }
    const Listing listing =
        walk(path, {.boundary = input.follow_links ? "" : resolved(path)}, context);
    if (listing.files.empty() && listing.skipped == 0 && input.paths.size() == 1) {
      throw Error(path + " has no documents in it. Put pages or text files there.");
    }
    for (const ListedFile& file : listing.files) {
      files.push_back({.name = join_path(path, file.path),
                       .under = file.path.size(),
                       .size = file.size,
                       .fields = &input.fields});
    }
  }
  std::size_t texts = 0;
  const auto add = [&](std::string name, const std::string& bytes) {
    const bool is_text = name.empty();
    if (is_text) name = ++texts == 1 ? "text" : "text-" + std::to_string(texts);
    files.push_back({.name = std::move(name),
                     .size = bytes.size(),
                     .bytes = &bytes,
                     .fields = &input.fields,
                     .is_text = is_text});
  };
  for (const std::string& text : input.texts) add("", text);
  for (const MemoryFile& file : input.files) add(file.name, file.bytes);
  return files;
}

void pass_over_output(const std::filesystem::path& output, const Input& input,
                      std::vector<Unread>& files, const Context& context) {
  const std::string place = resolved(output);
  for (const std::string path : input.paths) {
    const std::string root = resolved(path);
    if (place == root || !is_within(place, root)) continue;
    const std::string folder = join_path(path, path_under(place, root));
    const auto was_found_there = [&](const Unread& file) {
      return is_within(file.name, folder) && file.name.size() - file.under < folder.size();
    };
    if (std::erase_if(files, was_found_there) > 0)
      context.note(folder + " is where the output goes, so it was passed over.");
  }
}

}  // namespace sang
