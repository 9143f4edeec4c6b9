#include "classify/semi/settings.h"

#include <array>
#include <utility>

#include "classify/learner.h"

namespace sang {

SemiSettings::SemiSettings(const TrainOptions& options,
                           std::map<std::string, std::string>& settings)
    : method(options.semi.value_or(Semi::none)) {
  if (!options.views.empty() && method != Semi::co)
    throw Error::usage("--views is for co-training. Give --semi co with it.");
  if (method == Semi::none) return;

  LearnerInfo info{
      "--semi " + name_of(method), "", {{"rounds", std::to_string(rounds)}, {"threshold", "0"}}};
  if (method != Semi::em) info.settings.push_back({"per-round", "1"});
  std::map<std::string, std::string> own;
  for (const LearnerInfo::Setting& setting : info.settings)
    own.insert(settings.extract(setting.name));
  const Settings given(info, own);
  rounds = given.count("rounds");
  threshold = given.share("threshold");
  if (own.contains("per-round")) per_round = given.count("per-round");

  // Whoever gathers the rows puts any view but these in place of the headings.
  if (options.views.starts_with("title,") || options.views.ends_with(",title")) {
    second_view = Place::title;
  } else if (!options.views.empty() && options.views != "random") {
    second_view = Place::heading;
  }
}

std::string name_of(Semi method) {
  return std::array{"none", "em", "self", "co"}[std::to_underlying(method)];
}

}  // namespace sang
