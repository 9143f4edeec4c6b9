#include "classify/associations/associations.h"
#include "engine/queries/stored_corpus.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::string label_column(const Dataset& counts) {
  if (counts.table.empty()) return "label";
  for (const auto& [name, kind] : counts.terms->table->headings()) {
    if (kind == CellKind::label) return name;
  }
  return "label";
}

}  // namespace

std::vector<AssociationRule> Database::rules(const AssociationOptions& options,
                                             const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  // A pair always comes with its two words, which would bury every other rule.
  const StoredCorpus corpus =
      StoredCorpus::load(folder, folder.lock(DatabaseFolder::Lock::shared, context),
                         {.unlabeled = true, .pairs = false}, context);
  context.progress("counting", 0, 0);
  return find_associations(corpus.counts, label_column(corpus.counts), options, context);
}

}  // namespace sang
