#include "engine/disk/recent_changes.h"

#include <algorithm>
#include <deque>

#include "engine/disk/snapshot_file.h"
#include "index/store/batch.h"

namespace sang {
namespace {

constexpr const char* kChangesFile = "changes.snapshot";

struct Step {
  std::string from;  // The revision before it.
  std::vector<std::string> ids;
};

// The steps that lead to `revision`, oldest first.
std::deque<Step> steps_to(const std::string& revision, const DatabaseFolder& folder) try {
  std::optional<SnapshotFile> file = SnapshotFile::open(folder.path() / kChangesFile);
  if (!file || file->revision != revision) return {};
  std::deque<Step> steps(file->contents.number<std::uint64_t>());
  for (Step& step : steps) step = {file->contents.text(), file->contents.texts()};
  return steps;
} catch (const Error&) {
  return {};
}

}  // namespace

void record_changes(const DatabaseFolder& folder, const std::string& before,
                    const std::vector<std::string>& ids) {
  std::deque<Step> steps = steps_to(before, folder);
  steps.push_back({before, ids});
  std::size_t total = 0;
  for (const Step& step : steps) total += step.ids.size();
  for (; total > Batch::kMostTouched; steps.pop_front()) total -= steps.front().ids.size();
  SnapshotFile::write(folder.path() / kChangesFile, folder.revision(), "",
                      [&](ArchiveWriter& archive) {
                        archive.number<std::uint64_t>(steps.size());
                        for (const Step& step : steps) {
                          archive.text(step.from);
                          archive.texts(step.ids);
                        }
                      });
}

std::optional<std::set<std::string>> changes_between(const DatabaseFolder& folder,
                                                     const std::string& earlier,
                                                     const std::string& now) {
  const std::deque<Step> steps = steps_to(now, folder);
  auto step = std::ranges::find(steps, earlier, &Step::from);
  if (step == steps.end()) return std::nullopt;
  std::set<std::string> ids;
  for (; step != steps.end(); ++step) ids.insert(step->ids.begin(), step->ids.end());
  return ids;
}

}  // namespace sang
