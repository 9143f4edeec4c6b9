#include "engine/indexing/tally.h"

#include <fmt/format.h>

namespace sang {

void Tally::count(const Entry* before, const Entry& entry, bool same_answers) {
  if (entry.in_use()) count_labels(entry);
  if (entry.state == Entry::State::missing) note_if_label_lost(entry, /*is_stored=*/true);
  if (entry.state == Entry::State::removed) {
    ++removed_;
  } else if (entry.is_gone()) {
    ++report.missing;
    unused_ += entry.in_use() ? 0 : 1;
  } else if (before == nullptr || !before->has_content()) {
    ++report.added;
  } else {
    ++(same_answers ? report.unchanged : report.updated);
  }
}

void Tally::note_if_label_lost(const Entry& entry, bool is_stored) {
  if (!entry.given || entry.given->labels.empty()) return;
  notes.push_back(fmt::format(
      R"(the label "{}" has lost its document, {}. {})", fmt::join(entry.given->labels, ", "),
      entry.id,
      is_stored ? "It is kept in case that comes back; `sang label --clear ID` forgets it."
                : "That file now holds several; label those."));
}

void Tally::count_unchanged(const Entry& entry) {
  ++report.unchanged;
  count_labels(entry);
}

void Tally::watch(const std::string& label) {
  if (!label_case) case_watch_.see(label);
}

void Tally::count_labels(const Entry& entry) {
  const std::vector<std::string> labels = labels_in_force(entry, renames_);
  for (const std::string& label : labels) {
    if (report.labels[label]++ == 0) watch(label);
  }
  if (labels.empty()) ++report.unlabeled;
}

IndexReport Tally::close(const Context& context) {
  if (label_case == LabelCase::join) {
    const auto counts = std::exchange(report.labels, {});
    for (const auto& [label, joined] : join_by_case(counts))
      report.labels[joined] += counts.at(label);
  }
  for (const auto& [label, count] : report.labels) {
    const std::string bare = label.substr(0, label.find_last_not_of(".,;") + 1);
    if (bare != label && report.labels.contains(bare))
      context.note(
          fmt::format(R"("{}" and "{}" are two labels. `sang label --rename` can make them one.)",
                      label, bare));
  }
  for (const std::string& note : notes) context.note(note);
  if (unused_ > 0)
    context.note("the missing documents are out of use. `sang remove --missing` deletes them.");
  if (report.missing > unused_)
    context.note(fmt::format("{} that are not in their source's folder stay in use.",
                             report.missing - unused_));
  if (removed_ > 0) {
    context.note(
        fmt::format("left out {} that `remove` took out. --restore brings them back.", removed_));
  }
  return std::move(report);
}

}  // namespace sang
