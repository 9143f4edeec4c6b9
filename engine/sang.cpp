#include "sang/sang.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "classify/learner.h"
#include "engine/queries/snapshots.h"

namespace sang {
namespace {

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
    return std::nullopt;
  return value;
}

}  // namespace

Threshold Threshold::parse(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const auto value = parse_number(text.substr(0, text.size() - (is_percent ? 1 : 0)));
  // To scikit-learn, 1.0 is every document, so a count is digits alone.
  const bool is_count = text.find_first_not_of("0123456789") == std::string_view::npos;
  if (!value || *value < 0 || (is_percent ? *value > 100 : !is_count)) {
    throw Error::usage(
        fmt::format("\"{}\" is not a threshold. Give a number of documents, such as 2, "
                    "or a percentage, such as 5% or 100%.",
                    text));
  }
  return {*value, is_percent};
}

Metric Metric::parse(std::string_view text) {
  // Past this, a small difference to that power is lost below the least double.
  constexpr double kHighestPower = 50;
  constexpr std::string_view kMinkowski = "minkowski:";
  if (text == "cosine") return {};
  if (text == "euclidean") return {Kind::minkowski, 2};
  const auto power =
      text.starts_with(kMinkowski) ? parse_number(text.substr(kMinkowski.size())) : std::nullopt;
  if (!power || *power < 1 || *power > kHighestPower) {
    throw Error::usage(
        fmt::format("\"{}\" is not a metric. Give cosine, euclidean or minkowski:P, "
                    "with P from 1 to {}.",
                    text, kHighestPower));
  }
  return {Kind::minkowski, *power};
}

Database::Database(std::filesystem::path folder, const DatabaseOptions& options)
    : folder_(std::move(folder)),
      ids_only_(options.ids_only),
      snapshots_(std::make_shared<Snapshots>(
          folder_, options.answers_from_last ? Snapshots::Age::last : Snapshots::Age::current)) {}

std::vector<LearnerInfo> learners() {
  std::vector<LearnerInfo> all;
  for (const Learner& learner : registry()) all.push_back(learner.info);
  return all;
}

std::string_view version() { return SANG_VERSION; }

}  // namespace sang
