#include <fmt/format.h>

#include <algorithm>

#include "engine/disk/paths.h"
#include "engine/disk/store_writer.h"
#include "engine/merging/plan.h"
#include "engine/queries/outputs.h"
#include "engine/queries/stored_options.h"
#include "sang/sang.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

// The same for the same merge, so that running it again after a crash can tell that it is done.
std::string revision_of(const std::list<MergeInput>& inputs, std::optional<LabelCase> label_case) {
  std::uint64_t hash = label_case ? 1 + static_cast<int>(*label_case) : 0;
  for (const MergeInput& input : inputs) hash = hash_bytes(input.folder.revision(), hash);
  return fmt::format("{:016x}\n", hash);
}

void write_store(MergePlan& plan, const std::list<MergeInput>& inputs, StoreWriter& writer,
                 const Context& context) {
  Batch batch(plan.analysis);
  batch.adopt_analysis();
  for (const auto& [name, source] : plan.sources) batch.put(source);
  if (plan.label_case) batch.put(*plan.label_case);
  batch.put(plan.renames);

  std::uint64_t next_row = 0;
  for (const MergeInput& input : inputs) {
    std::vector<Entry*> entries;
    for (auto& [id, taken] : plan.entries) {
      if (taken.from == &input && taken.entry.has_content()) entries.push_back(&taken.entry);
    }
    std::ranges::sort(entries, {}, &Entry::row);
    std::vector<std::uint64_t> rows(entries.size());
    std::ranges::transform(entries, rows.begin(), &Entry::row);
    auto entry = entries.begin();
    input.store().read_stored(plan.analysis, rows,
                              [&](std::string_view text, std::string_view vector) {
                                batch.put_content((*entry++)->row = next_row++, text, vector);
                                writer.commit_if_full(batch);
                                context.progress("merging", next_row, plan.entries.size());
                              });
  }
  for (const auto& [id, taken] : plan.entries) {
    batch.put(taken.entry);
    writer.commit_if_full(batch);
  }
  writer.finish(batch);
}

void carry_train_options(const std::list<MergeInput>& inputs, const DatabaseFolder& merged,
                         const Context& context) {
  const TrainOptions options = last_train_options(inputs.front().folder);
  const auto is_alike = [&](const MergeInput& input) {
    return encode(last_train_options(input.folder)) == encode(options);
  };
  if (std::ranges::all_of(inputs, is_alike)) return remember_train_options(merged, options);
  context.note("the databases were trained with different options, so this one has the defaults.");
}

// Its marker stays, so that whatever a kill leaves of it is still known for a draft.
void empty_draft(const DatabaseFolder& draft, const Context& context) {
  if (!draft.exists()) return;
  const Descriptor abandoned = draft.lock(DatabaseFolder::Lock::exclusive, context);
  for (const fs::path part : {"revision", "store", "train.options"})
    fs::remove_all(draft.path() / part);
}

}  // namespace

MergeReport Database::merge(const std::vector<fs::path>& databases,
                            std::optional<LabelCase> label_case, const Context& context) const {
  if (databases.empty()) throw Error::usage("say which databases to merge.");
  std::list<MergeInput> inputs;
  for (const fs::path& path : databases) inputs.emplace_back(path, context);
  const DatabaseFolder target(folder_);
  const std::string revision = revision_of(inputs, label_case);
  if (target.exists() && target.revision() != revision) {
    throw Error::usage(folder_.string() +
                       " is a database already, and was left alone. Give --db a new name.");
  }
  MergePlan plan = MergePlan::of(inputs, label_case, context);
  if (target.exists()) return plan.report;

  // It is built beside its place, so that half a merge is never taken for the whole.
  const fs::path place = resolved(folder_);
  refuse_output_in_database(place);
  DatabaseFolder draft(place.parent_path() / ("." + place.filename().string() + ".merging"));
  empty_draft(draft, context);
  try {
    draft.create();
    StoreWriter writer(draft, context);
    write_store(plan, inputs, writer, context);
    carry_train_options(inputs, draft, context);
    draft.set_revision(revision);
    // While it is locked, or another merge could take it for abandoned.
    rename_durably(draft.path(), place);
  } catch (const Error& error) {
    if (std::error_code ignored; error.kind() != Error::Kind::busy && !has_vanished(draft.path())) {
      empty_draft(draft, context);
      fs::remove_all(draft.path(), ignored);
    }
    throw;
  }
  return plan.report;
}

}  // namespace sang
