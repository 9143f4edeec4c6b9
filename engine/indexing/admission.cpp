#include "engine/indexing/admission.h"

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "engine/disk/paths.h"
#include "ingest/hash.h"

namespace sang {

Admission::Admission(const Store& store, const Survey& survey, const Context& context)
    : context_(context) {
  absl::flat_hash_set<std::uint64_t> strays;
  for (const auto& [content, stray] : survey.strays) strays.insert(hash_bytes(stray.entry.id));
  absl::flat_hash_set<std::uint64_t> read_again;
  for (const Pending& pending : survey.pending) {
    if (pending.before) read_again.insert(hash_bytes(pending.before->id));
  }
  const auto stays = [&](const Entry& entry) { return !strays.contains(hash_bytes(entry.id)); };
  specimen_ = Specimen::find(store, [&](const Entry& entry) {
    return stays(entry) && !read_again.contains(hash_bytes(file_of(entry)));
  });
  is_settled_ = specimen_.has_value();
  if (!is_settled_ && !read_again.empty()) specimen_ = Specimen::find(store, stays);
}

Admission::Verdict Admission::judge(const Item& item, const Pending& pending) {
  const std::string_view path = item.is_member ? item.member.path : std::string_view();
  if (last_file_ && last_file_->first == item.number && last_file_->second == path)
    return admitted_last_ ? Verdict::admitted : Verdict::skipped_already;
  last_file_.emplace(item.number, path);

  const std::string_view cells = item.is_member ? item.member.cells : std::string_view();
  const bool was_in_use = pending.was_container() || (pending.before && pending.before->in_use());
  if (!specimen_ || (!is_settled_ && was_in_use)) {
    specimen_ = {join_path(pending.id(), path), std::string(cells)};
    is_settled_ = true;
  }
  const std::string objection = specimen_->objection_to(cells);
  admitted_last_ = objection.empty();
  if (admitted_last_) return Verdict::admitted;

  const std::string cause = fmt::format(
      "{}. Index it into a database of its own, with --db{}", objection,
      specimen_->cells.empty() ? ", or give --as records to learn from its text alone" : "");
  const bool is_in_uploaded_folder = item.file.bytes != nullptr && item.file.name.contains('/');
  if (item.file.under == 0 && path.empty() && !is_in_uploaded_folder)
    throw Error(fmt::format("cannot index {}: {}.", item.file.name, cause));
  context_.skip(join_path(item.file.name, path), cause);
  return Verdict::skipped;
}

}  // namespace sang
