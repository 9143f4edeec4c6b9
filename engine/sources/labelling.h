#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/sources/walk.h"
#include "index/store/catalog.h"

namespace sang {

/// Whether a folder or a label of this name stands for no label.
[[nodiscard]] bool means_unlabeled(const std::string& name);

/// A label as it is stored: composed, and with no space around it.
[[nodiscard]] std::string clean_label(std::string_view label);

/// Each of them so, in order and once, without the empty ones.
[[nodiscard]] std::vector<std::string> clean_labels(std::vector<std::string> labels);

/// The labels of the file at `path` under a folder that is labeled this way.
[[nodiscard]] std::vector<std::string> labels_of(const Labelling& labelling, std::string_view path);

/// The labelling that holds for the file at `path` under `source`, and the path below the folder
/// that it was given for.
[[nodiscard]] std::pair<const Labelling&, std::string_view> labelling_at(const Source& source,
                                                                         std::string_view path);

/// A folder that the user named, and gave no labelling for.
struct NamedFolder {
  std::string path;
  const Listing* listing;
};

/// Throws a usage `Error` if the first level of folders plainly does not hold the labels.
void check_default_labelling(const std::vector<NamedFolder>& folders);
/// The same for the labels that a member of `archive` would get.
void refuse_split_as_label(const std::vector<std::string>& labels, const std::string& archive);

}  // namespace sang
