#include "engine/evaluation/notes.h"

#include <fmt/format.h>

#include <algorithm>

#include "classify/validation/giveaways.h"
#include "engine/queries/stored_options.h"
#include "engine/sources/and_more.h"

namespace sang {

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 5;
  const std::size_t named = std::min(names.size(), kMostNamed);
  return fmt::format("{}{}", fmt::join(std::span(names).first(named), ", "),
                     and_more(names.size() - named));
}

void note_fresh_options(const TrainOptions& given, const TrainOptions& last, Notes& notes) {
  if (encode(last) == encode(TrainOptions()) || encode(last) == encode(given)) return;
  notes.add(fmt::format(
      "the options given start from the defaults, not from those of the last `train`{}. Repeat "
      "those too, or give none to score that model.",
      last.learner.empty() ? "" : " (--learner " + last.learner + ")"));
}

void note_all_unclassified(const Evaluation& evaluation, Notes& notes) {
  if (evaluation.documents == 0 || evaluation.unclassified < evaluation.documents) return;
  const std::string note =
      "every document was unclassified, because none has a term that the model learned from the "
      "training documents. See what is read with `sang text --json`, then add documents or loosen "
      "--min-df and --max-df.";
  if (std::ranges::count(notes.all(), note) == 0) notes.add(note);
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
