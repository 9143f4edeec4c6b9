#include <array>
#include <utility>

#include "tools/json/results.h"

namespace sang {

void write_json(std::string& out, const Finding& finding) {
  constexpr std::array<std::string_view, 3> kKinds{"next", "error", "duplicate"};
  JsonObject object(out);
  object.add("kind", kKinds[std::to_underlying(finding.kind)])
      .add("id", finding.id)
      .add("title", finding.title)
      .add("excerpt", finding.excerpt)
      .add("label", finding.labels.empty() ? std::nullopt : std::optional(finding.labels.front()))
      .add("labels", finding.labels);
  if (finding.kind == Finding::Kind::duplicate) {
    object.add("group", finding.group).add("disagrees", finding.disagrees);
  } else {
    object.add("suggestion", finding.suggestion).add("probability", finding.probability);
  }
}

}  // namespace sang
