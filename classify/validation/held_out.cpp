#include "classify/validation/held_out.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/validation/folds.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

constexpr std::size_t kFolds = 5;
constexpr std::size_t kExcerptsInFold = 400;
// However long the documents, a sample needs this many, and this many of each label.
constexpr std::size_t kLeastRows = 500;
constexpr std::size_t kLeastOfLabel = 10;

// Rows are in the order of a hash, so the first of each label are a random sample.
std::vector<std::uint32_t> training_rows(const Dataset& counts,
                                         std::span<const std::uint32_t> fold_of, std::size_t fold,
                                         double share) {
  std::vector<std::int64_t> wanted;
  for (const std::size_t count : counts.label_counts())
    wanted.push_back(std::max<std::int64_t>(kLeastOfLabel, std::ceil(share * count)));
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    const auto is_wanted = [&](std::uint32_t label) { return wanted[label] > 0; };
    if (fold_of[row] == fold || std::ranges::none_of(counts.labels[row], is_wanted)) continue;
    rows.push_back(row);
    for (const std::uint32_t label : counts.labels[row]) --wanted[label];
  }
  return rows;
}

// From one to sixteen words, by `number`, from the middle of a document.
HashVector excerpt_of(const HashVector& whole, std::size_t number) {
  const std::vector<bool> occurs = whole.occurring_terms(Place::boilerplate);
  HashVector excerpt;
  for (std::size_t i = whole.words.size() / 2; i < whole.words.size(); ++i) {
    if (!occurs[i] || excerpt.words.size() >= 1U << number % 5) continue;
    excerpt.hashes.push_back(whole.hashes[i]);
    excerpt.words.push_back(whole.words[i]);
    excerpt.counts.push_back(1);
  }
  return excerpt;
}

}  // namespace

Recipe for_sample(Recipe recipe, double share) {
  for (Threshold* threshold : {&recipe.vectors.min_df, &recipe.vectors.max_df}) {
    if (!threshold->is_percent) threshold->value = std::ceil(threshold->value * share);
  }
  return recipe;
}

void HeldOut::add(const Scorer& scorer, const HashVector& terms,
                  const std::vector<std::uint32_t>& truth) {
  scores.resize(scores.size() + label_count);
  const Scorer::Coverage coverage = scorer.score(terms, std::span(scores).last(label_count));
  known.push_back(coverage.share_of_words);
  features.push_back(coverage.features);
  labels.push_back(truth);
}

void HeldOut::append(const HeldOut& other) {
  label_count = other.label_count;
  scores.append_range(other.scores);
  labels.append_range(other.labels);
  known.append_range(other.known);
  features.append_range(other.features);
  excerpts.resize(std::max(excerpts.size(), other.excerpts.size()));
  for (const HeldOut& theirs : other.excerpts) excerpts.front().append(theirs);
}

void HeldOut::shift(std::span<const float> offsets) {
  for (std::size_t at = 0; at < scores.size(); at += label_count) {
    for (std::size_t label = 0; label < offsets.size(); ++label)
      scores[at + label] += offsets[label];
  }
  for (HeldOut& each : excerpts) each.shift(offsets);
}

double HeldOut::accuracy() const {
  std::size_t right = 0;
  for (std::size_t row = 0; row < size(); ++row) {
    const auto of_row = (*this)[row];
    right += std::ranges::count(labels[row], std::ranges::max_element(of_row) - of_row.begin());
  }
  return static_cast<double>(right) / size();
}

std::size_t Validation::cost_of(const Dataset& counts) {
  return std::transform_reduce(counts.rows.begin(), counts.rows.end(), counts.size() * kCostOfRow,
                               std::plus(), [](const SparseRow& row) { return row.size(); });
}

Validation::Validation(const Dataset& counts, std::size_t budget, std::size_t enough)
    : all_rows_(counts.size()) {
  std::vector<std::uint32_t> fold_of = assign_folds(counts, copy_groups(counts), kFolds);

  const double share = std::max(static_cast<double>(budget) / cost_of(counts),
                                static_cast<double>(kLeastRows) / counts.size());

  // Where only half the rows can be trained on, a second fold is free to be held out with the
  // first.
  if (share < 0.5 && counts.size() < kFolds * kEnoughHeldOut) std::ranges::replace(fold_of, 1, 0);
  keep_lone_labels(counts, fold_of);

  for (std::size_t number = 0; number < kFolds && size() < enough; ++number) {
    Dataset train = counts.subset(training_rows(counts, fold_of, number, share));
    const std::size_t cost = cost_of(train);
    if (size() > 0 && work_ + cost > budget && counts.size() > kLeastRows) break;
    std::vector<std::uint32_t> test;
    for (std::size_t row = 0; row < counts.size() && test.size() < kEnoughHeldOut; ++row) {
      if (fold_of[row] == number && !counts.is_guessed(row)) test.push_back(row);
    }
    if (test.empty()) continue;
    work_ += cost;
    folds_.push_back({std::move(train), counts.subset(test), std::move(test)});
  }
}

Validation Validation::narrowed(const Recipe& recipe) const try {
  Validation result = *this;
  for (Fold& fold : result.folds_) {
    const Features features = Features::fit(fold.train, for_fold(recipe, fold).vectors, serial({}));
    fold = {features.narrowed(fold.train), features.narrowed(fold.test)};
  }
  return result;
} catch (const Error&) {
  return *this;  // There is no feature, as `run` will find.
}

std::size_t Validation::size() const {
  return std::transform_reduce(folds_.begin(), folds_.end(), std::size_t{0}, std::plus(),
                               [](const Fold& fold) { return fold.test.size(); });
}

HeldOut Validation::run(const Recipe& recipe, const Context& context,
                        const Dataset& unlabeled) const try {
  std::vector<HeldOut> parts(folds_.size());
  parallel_for(context, folds_.size(), [&](std::size_t number, unsigned) {
    const Fold& fold = folds_[number];
    const Dataset train = fold.train.joined(unlabeled);
    const Scorer scorer = Scorer::fit(train, for_fold(recipe, fold), silent(context));
    HeldOut& part = parts[number] = {train.label_names.size()};
    const std::size_t excerpts =
        train.table.empty() ? std::min(kExcerptsInFold, fold.test_rows.size()) : 0;
    if (excerpts > 0) part.excerpts.push_back({part.label_count});
    for (std::size_t row = 0; row < fold.test.size(); ++row) {
      const HashVector terms = fold.test.terms->hash_vector(fold.test.rows[row]);
      part.add(scorer, terms, fold.test.labels[row]);
      if (row < excerpts)
        part.excerpts.front().add(scorer, excerpt_of(terms, fold.test_rows[row]),
                                  fold.test.labels[row]);
    }
  });
  HeldOut held_out;
  for (const HeldOut& part : parts) held_out.append(part);
  return held_out;
} catch (const Error& error) {
  if (error.kind() != Error::Kind::failed) throw;
  return {};  // If that is so of all the rows too, the final fit says why.
}

}  // namespace sang
