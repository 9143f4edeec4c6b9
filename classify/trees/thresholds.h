#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "classify/tables/discretize.h"
#include "classify/trees/purity.h"
#include "classify/trees/sample.h"

namespace sang::trees {

/// The best place to cut a number in two.
struct Cut {
  float threshold = 0;
  double gain = 0;   ///< In purity, which grows with the weight.
  double below = 0;  ///< The weight of each side.
  double above = 0;
  std::size_t tried = 0;
};

/// Moves the cases below the threshold one by one. Each side needs the weight `least(known)`.
template <typename Purity>
[[nodiscard]] Cut best_cut(const Sample& sample, const ValueList& list, const Purity& purity,
                           auto least) {
  struct Label {
    double known = 0;
    double zeros = 0;
    double below = 0;
    double cell_below = 0;
    double cell_above = 0;
  };
  thread_local std::vector<Label> buffer;
  buffer.assign(sample.mix.parts.size(), {});
  const std::span<Label> labels = buffer;
  for (std::size_t i = 0; i < labels.size(); ++i)
    labels[i].known = labels[i].zeros = sample.mix.parts[i].weight;

  const bool has_zeros = list.entries.size() < sample.cases.size();
  std::span<const ValueList::Entry> entries = list.entries;
  const auto vote_of = [&](ValueList::Entry entry) { return sample.votes[entry.index]; };
  if (has_zeros) {
    for (const auto entry : entries) labels[vote_of(entry).part].zeros -= vote_of(entry).weight;
  }
  for (; std::isnan(entries.back().value); entries = entries.first(entries.size() - 1))
    labels[vote_of(entries.back()).part].known -= vote_of(entries.back()).weight;

  double known = 0;
  double cells_above = 0;
  for (Label& label : labels) {
    known += label.known;
    cells_above += label.cell_above = purity.cell(label.known);
  }
  const double parent = purity.of(known, cells_above);
  const double lightest = least(known) - kDust;

  Cut best;
  double below = 0;
  double cells_below = 0;
  float last = 0;
  const auto try_before = [&](float value) {
    if (value != last && below >= lightest && known - below >= lightest) {
      const double gain =
          purity.of(below, cells_below) + purity.of(known - below, cells_above) - parent;
      if (gain > best.gain + kDust)
        best = {between(last, value), gain, below, known - below, best.tried};
      ++best.tried;
    }
    last = value;
  };
  const auto move = [&](Label& label, double weight) {
    below += weight;
    label.below += weight;
    const double cell_below = purity.cell(label.below);
    const double cell_above = purity.cell(label.known - label.below);
    cells_below += cell_below - std::exchange(label.cell_below, cell_below);
    cells_above += cell_above - std::exchange(label.cell_above, cell_above);
  };
  const auto sweep = [&](std::span<const ValueList::Entry> some) {
    for (const auto entry : some) {
      try_before(entry.value);
      move(labels[vote_of(entry).part], vote_of(entry).weight);
    }
  };

  const std::size_t negatives =
      std::ranges::lower_bound(entries, 0.0F, {}, &ValueList::Entry::value) - entries.begin();
  sweep(entries.first(negatives));
  if (has_zeros) {
    try_before(0);
    for (Label& label : labels) move(label, label.zeros);
  }
  sweep(entries.subspan(negatives));
  return best;
}

}  // namespace sang::trees
