#include "engine/indexing/rootless.h"

#include <fmt/format.h>

#include <utility>

#include "engine/disk/paths.h"
#include "engine/indexing/uploads.h"
#include "engine/sources/labelling.h"
#include "ingest/containers/container.h"
#include "ingest/hash.h"

namespace sang {

void Rootless::add_pipe(const std::string& path, std::shared_ptr<OpenPipe> pipe) {
  try {
    if (!is_container("", pipe->file.head(), input_.fields))
      return add_text(path, found_.streams.emplace_back(pipe->file.whole()));
  } catch (const Error& error) {
    throw Error(fmt::format("cannot read {}: {}", path, error.what()), error.kind());
  }
  // By how it begins, so that piping the same again adds nothing.
  const std::string hash = fmt::format("{:016x}", hash_bytes(pipe->file.head()));
  Source& source = rootless_source(kPiped);
  source.fields = input_.fields;
  if (labelling_) source.labelling[hash] = *labelling_;
  found_.scopes.push_back({path, source.name, hash, {.files = {{}}}, nullptr, std::move(pipe)});
}

Source& Rootless::rootless_source(std::string_view name) {
  Source& source = found_.sources[std::string(name)];
  source.name = name;
  return source;
}

Scope* Rootless::add_bytes(const std::string& name, std::string_view source,
                           const std::string& bytes,
                           const std::optional<std::vector<std::string>>& labels) {
  const std::string hash = fmt::format("{:016x}", hash_bytes(bytes));
  const auto [first, is_new] = in_memory_.try_emplace(
      found_.ids.emplace_back(join_path(source, hash)), found_.scopes.size());
  if (is_new) {
    return &found_.scopes.emplace_back(Scope{.path = name,
                                             .source = rootless_source(source).name,
                                             .under = hash,
                                             .listing = {.files = {{.size = bytes.size()}}},
                                             .bytes = &bytes,
                                             .is_text = source == kPiped,
                                             .labels = labels});
  }
  auto& known = found_.scopes[first->second].labels;
  if (!known || known->empty()) {
    known = labels ? labels : known;
  } else if (labels && !labels->empty() && labels != known) {
    context_.note(fmt::format("{} came twice, labeled {} and {}. It has the first.", first->first,
                              fmt::join(*known, ", "), fmt::join(*labels, ", ")));
  }
  return nullptr;
}

void Rootless::add_text(const std::string& name, const std::string& bytes) {
  add_bytes(name, kPiped, bytes,
            labelling_ ? std::optional(labels_of(*labelling_, "")) : std::nullopt);
}

void Rootless::add_uploads() {
  for (const auto& [file, labels, is_passed_over] : uploads_of(input_.files, labelling_)) {
    if (is_passed_over) {
      found_.ids.emplace_back();
      if (found_.passed_over++ == 0)
        context_.note("passed over hidden files, images, styles and scripts, such as " +
                      file->name + ".");
      continue;
    }
    const bool is_text = file->name.empty();
    const Scope* scope =
        add_bytes(is_text ? "text" : file->name, is_text ? kPiped : kUploaded, file->bytes, labels);
    if (scope == nullptr || is_text ||
        !is_container(file->name, std::string_view(file->bytes).substr(0, kHeadBytes),
                      input_.fields))
      continue;
    Source& source = rootless_source(kUploaded);
    source.fields = input_.fields;
    if (labels && !labels->empty()) {
      source.labelling[scope->under] = {labels->front()};
    } else if (labelling_) {
      source.labelling[scope->under] = *labelling_;
    }
  }
}

}  // namespace sang
