#include "engine/evaluation/notes.h"

#include <fmt/format.h>

#include <algorithm>

#include "classify/validation/giveaways.h"

namespace sang {

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 5;
  const std::size_t named = std::min(names.size(), kMostNamed);
  return fmt::format("{}{}", fmt::join(std::span(names).first(named), ", "),
                     named < names.size() ? fmt::format(" and {} more", names.size() - named) : "");
}

void note_giveaways(const Dataset& counts, Notes& notes) {
  const std::vector<std::size_t> sizes = counts.label_counts();
  std::vector<std::string> found;
  for (const Giveaway& each : find_giveaways(counts)) {
    found.push_back(fmt::format("\"{}\" for {} (in {} of its {} documents and {} others)",
                                counts.terms->spelling(each.column), counts.label_names[each.label],
                                each.inside, sizes[each.label], each.outside));
  }
  if (found.empty()) return;
  notes.add("one term gives a label away: " + some_of(found) +
            ". If new documents will lack it, as with a header or a site's name, the score "
            "flatters; `index --stopwords FILE` drops it.");
}

}  // namespace sang
