#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sang/results.h"

namespace sang {

struct ListOptions {
  /// Words to look for. Documents that have them in their id or title come first, and then the
  /// thousand whose text is nearest. With none, documents are in the order of their ids.
  std::string search;
  /// At most one of these two.
  std::optional<std::string> label;
  bool unlabeled = false;

  std::size_t offset = 0;
  std::size_t limit = 50;
};

struct ListedDocument {
  std::string id;
  std::string title;
  std::vector<std::string> labels;
};

struct DocumentList {
  std::size_t total = 0;  ///< How many match, within the limit or not.
  std::vector<ListedDocument> documents;

  /// These count every document in use.
  std::map<std::string, std::size_t> labels;
  std::size_t unlabeled = 0;
};

struct StoredDocument {
  std::string id;
  std::string title;
  std::string url;
  std::vector<std::string> labels;
  std::string text;                 ///< What was kept. A table's row has a line for each cell.
  std::vector<WeightedTerm> terms;  ///< Its vector in `similar`, weightiest first.
};

}  // namespace sang
