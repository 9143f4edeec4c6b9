#include "engine/queries/snapshots.h"

#include "engine/disk/recent_changes.h"
#include "engine/queries/stored_options.h"
#include "sang/sang.h"

namespace sang {

Snapshots::Snapshots(const std::filesystem::path& folder, Age usual)
    : folder_(folder),
      usual_(usual),
      pipeline_(folder / kModelFile),
      search_(folder / kSearchFile),
      tail_(folder / kTailFile) {}

std::shared_ptr<const Pipeline> Snapshots::pipeline(Age age, const Context& context) {
  if (auto last = age == Age::last ? pipeline_.last() : nullptr) return last;
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  return pipeline_.current(folder, Pipeline::derivation(folder, context), context);
}

std::shared_ptr<const SearchIndex> Snapshots::search(const VectorOptions& options,
                                                     const Context& context) {
  const bool is_usual = options == VectorOptions();
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const Derivation<SearchIndex> how = SearchIndex::derivation(folder, options, context);
  return is_usual ? search_.current(folder, how, context)
                  : std::make_shared<const SearchIndex>(up_to_date(folder, how, context));
}

Searchable Snapshots::searchable(Age age, const Context& context) {
  const auto base = search_.last();
  if (base && age == Age::last) {
    const auto tail = base->ids.size() > kLargeDatabase ? tail_.last() : nullptr;
    return Searchable(base, tail && tail->base_revision == base->revision ? tail : nullptr);
  }
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const auto how = base ? SearchTail::derivation(*base, folder) : std::nullopt;
  if (!how) return Searchable(search({}, context));
  try {
    return Searchable(base, tail_.current(folder, *how, context));
  } catch (const SearchTail::WillNotDo&) {
    return Searchable(search({}, context));
  }
}

std::string Database::revision() const {
  const DatabaseFolder folder(folder_);
  const std::string revision = folder.revision();
  return revision.empty() ? revision : revision + encode(last_train_options(folder));
}

bool Database::refresh(const Context& context) const {
  std::string searched;
  try {
    searched = snapshots_->searchable(Snapshots::Age::current, context).revision();
  } catch (const Error& error) {
    // The model must not outlive documents that can no longer give one.
    if (error.kind() == Error::Kind::failed)
      static_cast<void>(snapshots_->pipeline(Snapshots::Age::current, context));
    throw;
  }
  const std::string learned = snapshots_->pipeline(Snapshots::Age::current, context)->revision;
  return searched == learned && learned == DatabaseFolder(folder_).revision();
}

}  // namespace sang
