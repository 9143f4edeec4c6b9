#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "classify/learner.h"

namespace sang {

Settings::Settings(const LearnerInfo& learner, const std::map<std::string, std::string>& given) {
  std::vector<std::string> names;
  for (const LearnerInfo::Setting& setting : learner.settings) {
    values_[setting.name] = setting.default_value;
    names.push_back(setting.name);
  }
  for (const auto& [name, value] : given) {
    if (!values_.contains(name)) {
      const bool is_for_semi = name == "rounds" || name == "threshold" || name == "per-round";
      throw Error::usage(fmt::format(
          "{} has no setting \"{}\". It has: {}.{}", learner.name, name, fmt::join(names, ", "),
          is_for_semi ? " --semi em adds rounds and threshold; self and co also per-round." : ""));
    }
    values_[name] = value;
  }
}

void Settings::reject(const std::string& name, const std::string& wanted) const {
  throw Error::usage(fmt::format("--set {}={}: it must be {}.", name, values_.at(name), wanted));
}

double Settings::number(const std::string& name) const {
  const std::string& text = values_.at(name);
  double value = NAN;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
  return end == text.data() + text.size() ? value : NAN;
}

double Settings::positive(const std::string& name) const {
  constexpr double kLimit = 1e9;  // Past it, floats overflow on the way to a model.
  const double value = number(name);
  if (!(value >= 1 / kLimit && value <= kLimit))
    reject(name, "a number above 0 (from 1e-9 to 1e9)");
  return value;
}

double Settings::share(const std::string& name) const {
  const double value = number(name);
  if (!(value >= 0 && value <= 1)) reject(name, "a number from 0 to 1");
  return value;
}

std::size_t Settings::count(const std::string& name) const {
  const std::string& text = values_.at(name);
  std::uint32_t value = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
  if (end != text.data() + text.size() || value == 0) reject(name, "a whole number from 1 up");
  return value;
}

std::vector<std::size_t> Settings::counts(const std::string& name) const {
  std::vector<std::size_t> counts;
  for (const absl::string_view piece : absl::StrSplit(values_.at(name), ',')) {
    std::uint32_t value = 0;
    if (!absl::SimpleAtoi(piece, &value) || value == 0)
      reject(name, "whole numbers from 1 up, with commas between");
    counts.push_back(value);
  }
  return counts;
}

bool Settings::flag(const std::string& name) const {
  return choice(name, {"true", "false"}) == "true";
}

std::string Settings::choice(const std::string& name,
                             const std::vector<std::string>& choices) const {
  const std::string& value = values_.at(name);
  if (!std::ranges::contains(choices, value)) {
    reject(name, fmt::format("{}", fmt::join(choices, " or ")));
  }
  return value;
}

}  // namespace sang
