#include "engine/sources/labelling.h"

#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "engine/disk/paths.h"
#include "ingest/tidy_name.h"

namespace sang {
namespace {

bool is_one_of(const std::string& name, std::initializer_list<const char*> names) {
  return std::ranges::any_of(names,
                             [&](const char* each) { return absl::EqualsIgnoreCase(name, each); });
}

bool is_split(const std::string& name) {
  return is_one_of(name,
                   {"train", "training", "test", "testing", "dev", "val", "valid", "validation"});
}

void check_subfolders(const NamedFolder& folder) {
  std::set<std::string> subfolders;
  bool has_front_page = false;
  for (const ListedFile& file : folder.listing->files) {
    const std::size_t slash = file.path.find('/');
    if (slash == std::string::npos) {
      has_front_page = has_front_page || is_one_of(file.path, {"index.html", "index.htm"});
    } else if (subfolders.empty() || !is_within(file.path, *subfolders.rbegin())) {
      subfolders.insert(file.path.substr(0, slash));
    }
  }
  std::erase_if(subfolders, means_unlabeled);
  if (subfolders.empty()) return;

  if (std::ranges::all_of(subfolders, is_split)) {
    const auto train = std::ranges::find_if(subfolders, [](const std::string& name) {
      return absl::StartsWithIgnoreCase(name, "train");
    });
    throw Error::usage(fmt::format(
        "the folders in {0} ({1}) look like parts of a data set, not labels. Say which you mean:\n"
        "  sang index {2}    learn from that part, labeled by its own folders\n"
        "  sang index {0} --label-depth 1    they are the labels",
        folder.path, fmt::join(subfolders, ", "),
        join_path(folder.path, train == subfolders.end() ? *subfolders.begin() : *train)));
  }
  if (has_front_page) {
    throw Error::usage(fmt::format(
        "{0} has an index.html, like a copy of a site, so its folders may not be labels. Say which "
        "you mean:\n"
        "  sang index {0} --unlabeled    its pages have no labels\n"
        "  sang index {0} --label NAME    they all have this one\n"
        "  sang index {0} --label-depth 1    its folders are the labels",
        folder.path));
  }
}

bool is_mostly_flat(const NamedFolder& folder) {
  const auto& files = folder.listing->files;
  const std::size_t flat =
      std::ranges::count_if(files, [](const ListedFile& file) { return !file.path.contains('/'); });
  return 2 * flat > files.size();
}

}  // namespace

bool means_unlabeled(const std::string& name) {
  return is_one_of(name, {"unlabeled", "unlabelled"});
}

std::string clean_label(std::string_view label) { return tidy_name(label); }

std::vector<std::string> clean_labels(std::vector<std::string> labels) {
  for (std::string& label : labels) label = clean_label(label);
  std::erase(labels, "");
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

std::vector<std::string> labels_of(const Labelling& labelling, std::string_view path) {
  if (!labelling.label.empty()) return {labelling.label};
  std::string label;
  for (std::size_t level = 0, slash = 0;
       level < labelling.depth && (slash = path.find('/')) != std::string_view::npos; ++level) {
    const std::string folder = clean_label(path.substr(0, slash));
    if (means_unlabeled(folder)) return {};
    label = join_path(label, folder);
    path.remove_prefix(slash + 1);
  }
  if (label.empty()) return {};
  return {std::move(label)};
}

std::pair<const Labelling&, std::string_view> labelling_at(const Source& source,
                                                           std::string_view path) {
  // NOLINTNEXTLINE(modernize-loop-convert)
  for (auto rule = source.labelling.rbegin(); rule != source.labelling.rend(); ++rule) {
    if (rule->first.empty() || is_within(path, rule->first))
      return {rule->second, path_under(path, rule->first)};
  }
  static const Labelling by_first_folder;
  return {by_first_folder, path};
}

void refuse_split_as_label(const std::vector<std::string>& labels, const std::string& archive) {
  if (labels.empty() || !is_split(labels[0])) return;
  throw Error::usage(
      fmt::format("the folder {1} in {0} looks like part of a data set, not a label. Unpack it and "
                  "index the part "
                  "to learn from, or give --label-depth 1 if it is a label.",
                  archive, labels[0]));
}

void check_default_labelling(const std::vector<NamedFolder>& folders) {
  std::map<std::string, std::vector<std::string>> flat_by_parent;
  for (const NamedFolder& folder : folders) {
    if (!is_mostly_flat(folder)) continue;
    auto& siblings = flat_by_parent[std::filesystem::path(resolved(folder.path)).parent_path()];
    siblings.push_back(folder.path);
    if (siblings.size() < 2) continue;
    std::filesystem::path parent = (std::filesystem::path(folder.path) / "..").lexically_normal();
    throw Error::usage(fmt::format(
        "{0} and {1} look like labels, but a label is a folder below the source, so their files "
        "would have none. Say which you mean:\n"
        "  sang index {2}    each folder in it is a label\n"
        "  sang index {0} --label NAME    one folder at a time\n"
        "  sang index {0} {1} --unlabeled    they have no labels",
        siblings[0], siblings[1], parent.string()));
  }
  std::ranges::for_each(folders, check_subfolders);
}

}  // namespace sang
