#include "tools/web/report.h"

#include "tools/json/evaluation.h"
#include "tools/web/assets.h"

namespace sang::web {

std::string report_page(std::span<const Evaluation> evaluations) {
  constexpr std::size_t kMostMistakes = 2000;  // Keeps the page small enough to mail.
  std::vector<ShownEvaluation> shown;
  for (const Evaluation& each : evaluations)
    shown.push_back({.evaluation = each, .mistakes = kMostMistakes, .empty_cells = false});
  std::string json;
  write_json(json, shown);

  constexpr std::string_view kSlot = "{{evaluations}}";
  const std::string_view frame = find_asset("report.html")->bytes;
  const std::size_t slot = frame.find(kSlot);
  std::string page(frame.substr(0, slot));
  // Only a "<" can end a script element, and JSON has one only inside a string.
  for (const char c : json) page += c == '<' ? "\\u003c" : std::string_view(&c, 1);
  return page.append(frame.substr(slot + kSlot.size()));
}

}  // namespace sang::web
