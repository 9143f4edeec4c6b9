#include <fmt/format.h>

#include "engine/clusters/last_clustering.h"
#include "engine/labels/label_editor.h"
#include "sang/sang.h"

namespace sang {

LabelReport Database::label_clusters(const std::vector<std::size_t>& numbers,
                                     const std::vector<std::string>& labels,
                                     const Context& context) const {
  const LastClustering last = LastClustering::load(DatabaseFolder::existing(folder_));
  std::vector<bool> is_chosen(last.count);
  for (const std::size_t number : numbers) {
    if (number < 1 || number > last.count) {
      throw Error::usage(fmt::format("there is no cluster {}: the last `sang cluster` showed {}.",
                                     number, last.count));
    }
    is_chosen[number - 1] = true;
  }
  LabelEditor editor(folder_, context);
  const GivenLabels given{editor.spell(labels), GivenLabels::Origin::cluster};
  if (given.labels.empty()) throw Error::usage("give the cluster a label other than that.");

  LabelBatch batch{.change = fmt::format("label cluster {} as {}", fmt::join(numbers, ", "),
                                         fmt::join(given.labels, ", "))};
  std::size_t gone = 0;
  std::size_t labeled = 0;
  for (std::size_t row = 0; row < last.ids.size(); ++row) {
    if (last.cluster_of[row] >= last.count || !is_chosen[last.cluster_of[row]]) continue;
    const Entry* entry = editor.documents().with_id(std::string(last.ids[row]));
    if (entry == nullptr || !entry->in_use()) {
      ++gone;
    } else if (entry->is_from_cluster() || labels_in_force(*entry, editor.renames()).empty()) {
      batch.given[entry] = given;
    } else {
      ++labeled;
    }
  }
  LabelReport report = editor.apply(batch);
  report.unchanged += labeled;
  if (labeled > 0) context.note(fmt::format("documents that keep their own label: {}.", labeled));
  if (gone > 0)
    context.note(fmt::format("documents that have gone or moved since `sang cluster`: {}.", gone));
  return report;
}

}  // namespace sang
