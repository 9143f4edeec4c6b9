#include "classify/trees/splitter.h"

#include <array>
#include <numeric>

#include "classify/trees/groupings.h"
#include "classify/trees/thresholds.h"

namespace sang::trees {

using enum Algorithm;

Splitter::Splitter(const Dataset& data, const Columns& columns, const Sample& root,
                   const Options& options, const Context& context)
    : data_(data),
      root_(root),
      options_(options),
      terms_(data, columns, options.terms, context),
      entropy_(root.cases.size()) {
  if (options.algorithm == chaid) deciles_ = Discretizer::by_frequency(data, 10, context);
  for (std::size_t column = 0; column < data.column_count && all_have_many_values_; ++column)
    all_have_many_values_ = has_many_values(column);
}

bool Splitter::is_category(std::size_t column) const {
  return column < data_.table.size() && data_.table[column].kind == TableColumn::Kind::category;
}

bool Splitter::has_many_values(std::size_t column) const {
  constexpr double kShareOfRows = 0.3;  // Quinlan's.
  return is_category(column) &&
         data_.table[column].categories.size() >= kShareOfRows * data_.size();
}

Splitter::Candidate Splitter::for_number(const Sample& sample, const ValueList& list) const {
  // C4.5 wants a tenth of a label's even share on each side, but never more than 25 rows.
  const auto least = [&](double known) {
    const double share = std::min(25.0, 0.1 * known / data_.label_names.size());
    return std::max(options_.min_leaf, options_.algorithm == c45 ? share : 0);
  };
  Cut cut = options_.algorithm == cart ? best_cut(sample, list, Gini(), least)
                                       : best_cut(sample, list, entropy_, least);
  // It also pays for the choice of threshold (Quinlan, 1996).
  if (options_.algorithm == c45 && cut.tried > 0) cut.gain -= std::log2(cut.tried);
  if (cut.gain <= kDust) return {};
  const double total = sample.mix.weight();
  const double split = information(std::array{cut.below, cut.above, total - cut.below - cut.above});
  return {{list.column, {cut.threshold}}, cut.gain / total, cut.gain / split, true};
}

Splitter::Candidate Splitter::for_category(const Sample& sample, const ValueList& list) const {
  auto [values, counts] = Histogram::of(sample, list);
  if (options_.algorithm == cart || options_.algorithm == chaid) {
    auto [groups, merit] =
        options_.algorithm == cart
            ? two_groups(counts, options_.min_leaf)
            : merged_groups(counts, false, options_.min_leaf, options_.significance);
    if (groups.empty()) return {};
    return {{list.column, std::move(values), std::move(groups)}, merit, 0, true};
  }
  std::vector<std::uint32_t> groups(values.size());
  std::ranges::iota(groups, 0);
  std::size_t heavy = 0;
  for (const std::uint32_t group : groups) heavy += counts.size(group) >= options_.min_leaf - kDust;
  if (heavy < 2) return {};
  return {{list.column, std::move(values), std::move(groups)},
          counts.gain(),
          counts.gain_ratio(),
          true};
}

Splitter::Candidate Splitter::for_deciles(const Sample& sample, const ValueList& list) const {
  const std::span<const float> cuts = deciles_->cuts(list.column);
  if (cuts.empty()) return {};
  const auto [bins, counts] = Histogram::of(sample, list, cuts);
  const auto [groups, merit] =
      merged_groups(counts, true, options_.min_leaf, options_.significance);
  Candidate candidate{{list.column}, merit, 0, !groups.empty()};
  for (std::size_t i = 1; i < groups.size(); ++i) {
    if (groups[i] != groups[i - 1])
      candidate.split.keys.push_back(cuts[static_cast<std::size_t>(bins[i - 1])]);
  }
  return candidate;
}

// Terms are many, so their threshold is filled in only for the one that is chosen.
void Splitter::add_terms(const Sample& sample, std::vector<Candidate>& candidates) const {
  const double total = sample.mix.weight();
  const auto add = [&](std::uint32_t column, double gain, double weight) {
    const double split =
        entropy_.cell(total) - entropy_.cell(weight) - entropy_.cell(total - weight);
    candidates.push_back({{column}, gain / total, gain / split, true});
  };
  const auto add_by_p_value = [&](std::uint32_t column, double gain, double) {
    candidates.push_back(
        {{column}, -log_chi_square_tail(gain * total, sample.mix.parts.size() - 1), 0, true});
  };
  if (options_.algorithm == chaid)
    return terms_.scan(sample, ChiSquare(), options_.min_leaf, add_by_p_value);
  if (options_.algorithm == cart) return terms_.scan(sample, Gini(), options_.min_leaf, add);
  terms_.scan(sample, entropy_, options_.min_leaf, add);
}

// The best ratio among tests of at least the mean gain. Categories with many values have no say in
// the mean, and by themselves are not enough to split on.
const Splitter::Candidate* Splitter::by_ratio(const std::vector<Candidate>& candidates) const {
  constexpr double kSlack = 1e-3;  // Quinlan's.
  double gains = 0;
  std::size_t count = 0;
  for (const Candidate& each : candidates) {
    if (has_many_values(each.split.column) && !all_have_many_values_) continue;
    gains += each.merit;
    ++count;
  }
  if (count == 0) return nullptr;
  const Candidate* best = nullptr;
  for (const Candidate& each : candidates) {
    if (each.merit >= gains / count - kSlack && each.ratio > (best ? best->ratio : 0) + kDust)
      best = &each;
  }
  return best;
}

// C4.5's thresholds are values that occur in the table.
float Splitter::seen_value_up_to(float threshold, std::size_t column) const {
  const auto& entries =
      std::ranges::lower_bound(root_.lists, column, {}, &ValueList::column)->entries;
  const auto above =
      std::ranges::partition_point(entries, [&](auto entry) { return entry.value <= threshold; });
  const float listed = above == entries.begin() ? -INFINITY : std::prev(above)->value;
  return entries.size() < root_.cases.size() && threshold >= 0 ? std::max(listed, 0.0F) : listed;
}

std::optional<Split> Splitter::choose(const Sample& sample, const Context& context) const {
  if (sample.mix.errors() < kDust || sample.mix.weight() < 2 * options_.min_leaf - kDust) return {};
  std::vector<Candidate> candidates(sample.lists.size());
  sample.for_each_list(context, [&](std::size_t i) {
    const ValueList& list = sample.lists[i];
    candidates[i] = is_category(list.column) ? for_category(sample, list)
                    : deciles_               ? for_deciles(sample, list)
                                             : for_number(sample, list);
  });
  std::erase_if(candidates, [](const Candidate& each) { return !each.is_possible; });
  add_terms(sample, candidates);
  if (candidates.empty()) return {};

  const Candidate* best = options_.algorithm == c45
                              ? by_ratio(candidates)
                              : &*std::ranges::max_element(candidates, {}, &Candidate::merit);
  const double least = deciles_ ? -std::log(options_.significance) : kDust / sample.mix.weight();
  if (best == nullptr || best->merit < least) return {};
  Split split = best->split;
  if (split.column >= data_.table.size()) {
    split.keys = {0};
  } else if (options_.algorithm == c45 && !is_category(split.column)) {
    split.keys[0] = seen_value_up_to(split.keys[0], split.column);
  }
  return split;
}

}  // namespace sang::trees
