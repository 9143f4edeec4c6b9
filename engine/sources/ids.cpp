#include "engine/sources/ids.h"

#include <filesystem>

#include "engine/disk/paths.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {

std::string id_of_path(const std::vector<Source>& sources, const std::string& path) {
  // A link in a source is a document of it, wherever it leads.
  const std::filesystem::path given(path);
  const std::string unfollowed =
      join_path(resolved(given.parent_path() / "."), given.filename().string());
  for (const std::string& place :
       {given.filename() == ".." || given.filename() == "." ? "" : unfollowed, resolved(path)}) {
    for (const Source& source : sources) {
      if (!source.root.empty() && is_within(place, source.root)) {
        return join_path(source.name, path_under(place, source.root));
      }
    }
  }
  return {};
}

std::vector<std::string> ids_meant_by(
    const std::string& target, const std::vector<Source>* sources,
    const std::function<bool(const std::string&)>& has_documents,
    const std::function<std::vector<std::string>(const std::string&)>& records_called) {
  if (target.empty()) throw Error::usage("an empty name is no id or folder. Check the arguments.");
  const std::string trimmed = target.substr(0, target.find_last_not_of('/') + 1);
  // A record's id may end with a slash, as a URL does.
  if (trimmed != target && has_documents(target)) return {target};
  if (!trimmed.empty() && has_documents(trimmed)) return {trimmed};
  if (std::vector<std::string> records = records_called(target); !records.empty()) {
    if (records.size() == 1) return records;
    throw Error::usage("several records are called " + target + ". Give one in full, such as " +
                       records[0] + ".");
  }

  if (sources != nullptr) {
    std::vector<std::string> ids{id_of_path(*sources, target)};
    const std::string folder = resolved(target);
    for (const Source& source : *sources) {
      if (is_within(source.root, folder)) ids.push_back(source.name);
    }
    std::erase_if(ids, [&](const std::string& id) { return id.empty() || !has_documents(id); });
    if (!ids.empty()) return ids;
  }
  // Names from a Mac are decomposed, and look no different.
  for (const std::string& spelling : {decomposed(trimmed), composed(trimmed)}) {
    if (spelling != trimmed && has_documents(spelling)) return {spelling};
  }
  throw Error("nothing is stored as " + target +
                  (sources == nullptr
                       ? ". Give an id, or a folder of ids."
                       : ". Give an id as `sang list` prints it, or the path of an indexed file or "
                         "folder. For a folder of records, put their file's id first."),
              Error::Kind::absent);
}

}  // namespace sang
