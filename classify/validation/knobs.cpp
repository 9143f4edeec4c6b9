#include "classify/validation/knobs.h"

#include <algorithm>
#include <array>
#include <span>

#include "index/data/language.h"

namespace sang {
namespace {

struct Survey {
  double words_per_row = 0;

  bool has_boilerplate = false;
  bool has_fields = false;  // Some text stands in a title or heading, or after the lead.
};

Survey survey(const Dataset& counts) {
  constexpr std::size_t kSample = 500;
  const auto rows = std::span(counts.rows).first(std::min(kSample, counts.size()));
  Survey result;
  for (const SparseRow& row : rows) {
    result.words_per_row += static_cast<double>(counts.terms->words_in(row)) / rows.size();
    const auto is_in_lead = [](Mark mark) {
      return static_cast<Place>(mark.place()) == Place::lead;
    };
    result.has_boilerplate =
        result.has_boilerplate || std::ranges::any_of(row.marks, [](Mark mark) {
          return static_cast<Place>(mark.place()) == Place::boilerplate;
        });
    result.has_fields = result.has_fields || !std::ranges::all_of(row.marks, is_in_lead) ||
                        std::ranges::any_of(row.values, [](float count) { return count > 0; });
  }

  return result;
}

Knob weighting_knob() {
  static constexpr std::array kWeightings{Weighting::binary, Weighting::logtfidf, Weighting::tfidf};
  return {"weighting", {"binary", "logtfidf", "tfidf"}, 1, [](Recipe& recipe, std::size_t value) {
            recipe.vectors.weighting = kWeightings[value];
          }};
}

// Pairs are rarer than words, so a sample underrates them, and may not drop them. In Vietnamese
// most words are pairs, so there they start higher.
Knob pairs_knob(bool is_sample, bool is_vietnamese) {
  static constexpr std::array kWeights{0.0F, 0.5F, 1.0F, 1.5F, 2.0F};
  const std::size_t first = is_sample ? 1 : 0;
  std::vector<std::string> names{"none", "weight 0.5", "weight 1", "weight 1.5", "weight 2"};
  return {"pairs",
          {names.begin() + first, names.end()},
          (is_vietnamese ? 3 : 2) - first,
          [first](Recipe& recipe, std::size_t value) {
            recipe.vectors.pair_weight = kWeights[first + value];
            recipe.vectors.pairs = recipe.vectors.pair_weight > 0;
          },
          /*changes_features=*/!is_sample};
}

Knob fields_knob() {
  static constexpr std::array<std::array<float, 3>, 4> kPlaceWeights{
      {{1.5, 1, 1}, {4, 2, 1.5}, {8, 3, 3}, {16, 6, 6}}};
  return {
      "fields",
      {"title 1.5, opening 1", "title 4, opening 1.5", "title 8, opening 3", "title 16, opening 6"},
      1,
      [](Recipe& recipe, std::size_t value) {
        std::ranges::copy(kPlaceWeights[value], recipe.vectors.places.begin());
      }};
}

// Where labels are kinds of page rather than topics, the menus tell.
Knob boilerplate_knob() {
  return {"boilerplate", {"weight 0.25", "weight 1"}, 0, [](Recipe& recipe, std::size_t value) {
            recipe.vectors.places[static_cast<std::size_t>(Place::boilerplate)] =
                value == 0 ? 0.25 : 1;
          }};
}

Knob grams_knob() {
  return {"character n-grams",
          {"no", "yes"},
          0,
          [](Recipe& recipe, std::size_t value) { recipe.character_grams = value > 0; },
          /*changes_features=*/true};
}

Knob setting_knob(const LearnerInfo::Setting& setting) {
  const std::size_t start =
      std::ranges::find(setting.choices, setting.default_value) - setting.choices.begin();
  return {setting.name, setting.choices, start, [setting](Recipe& recipe, std::size_t value) {
            recipe.settings[setting.name] = setting.choices[value];
          }};
}

}  // namespace

std::vector<Knob> open_knobs(const Recipe& recipe, const Dataset& counts, bool is_sample) {
  // A word has some 25 n-grams, so they are for names and one-line texts, and not for millions.
  constexpr double kShortText = 20;
  constexpr double kMostWordsWithGrams = 2e6;
  const Survey found = survey(counts);
  const TrainOptions& given = recipe.given;

  std::vector<Knob> knobs;
  if (!given.vectors.weighting && !given.vectors.idf) knobs.push_back(weighting_knob());
  if (!given.vectors.pairs && recipe.vectors.pairs)
    knobs.push_back(pairs_knob(is_sample, is_vietnamese(counts)));
  if (found.has_fields && !recipe.semi.second_view) knobs.push_back(fields_knob());
  if (found.has_boilerplate) knobs.push_back(boilerplate_knob());
  if (!given.character_grams && found.words_per_row <= kShortText &&
      found.words_per_row * counts.size() <= kMostWordsWithGrams) {
    knobs.push_back(grams_knob());
  }
  for (const LearnerInfo::Setting& setting : recipe.learner->info.settings) {
    if (!setting.choices.empty() && !given.settings.contains(setting.name))
      knobs.push_back(setting_knob(setting));
  }
  return knobs;
}

}  // namespace sang
