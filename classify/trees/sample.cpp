#include "classify/trees/sample.h"

#include "index/data/parallel.h"

namespace sang::trees {
namespace {

using Entry = ValueList::Entry;

void finish(Sample& sample) {
  sample.mix = Mix::of(sample.cases);
  sample.votes.reserve(sample.cases.size());
  std::uint32_t part = 0;
  for (const Case& each : sample.cases) {
    part += sample.mix.parts[part].label != each.label ? 1 : 0;
    sample.votes.push_back({part, each.weight});
  }
  std::erase_if(sample.lists, [&](const ValueList& list) {
    const std::vector<Entry>& entries = list.entries;
    return entries.empty() || std::isnan(entries[0].value) ||
           (entries.size() == sample.cases.size() && entries[0].value == entries.back().value);
  });
}

}  // namespace

bool Sample::is_large() const {
  constexpr std::size_t kValues = 200'000;  // A millisecond's work.
  return cases.size() * lists.size() > kValues;
}

void Sample::for_each_list(const Context& context,
                           const std::function<void(std::size_t)>& visit) const {
  if (is_large())
    return parallel_for(context, lists.size(), [&](std::size_t i, unsigned) { visit(i); });
  for (std::size_t i = 0; i < lists.size(); ++i) visit(i);
}

Sample Sample::of(const Dataset& data, const Columns& columns, const Context& context) {
  Sample sample{.cases = cases_of(data), .lists = std::vector<ValueList>(data.table.size())};
  // A row's cases are chained, from `first` through `next`.
  std::vector<std::uint32_t> first(data.size(), kAbsent);
  std::vector<std::uint32_t> next(sample.cases.size());
  for (std::uint32_t i = 0; i < next.size(); ++i)
    next[i] = std::exchange(first[sample.cases[i].row], i);

  sample.for_each_list(context, [&](std::size_t column) {
    sample.lists[column].column = column;
    std::vector<Entry>& entries = sample.lists[column].entries;
    const SparseRow given = columns[column];
    entries.reserve(given.size());
    for (std::size_t i = 0; i < given.size(); ++i) {
      for (std::uint32_t at = first[given.columns[i]]; at != kAbsent; at = next[at])
        entries.push_back({given.values[i], at});
    }
    const auto missing =
        std::ranges::partition(entries, [](Entry entry) { return !std::isnan(entry.value); });
    std::sort(entries.begin(), missing.begin(), [](Entry a, Entry b) { return a.value < b.value; });
  });
  finish(sample);
  return sample;
}

std::vector<Sample> Sample::divide(std::span<const std::uint32_t> route,
                                   std::span<const double> shares, const Context& context) const {
  struct Place {
    std::uint32_t branch;
    std::uint32_t index;
  };
  // A case that goes down every branch has its places in `pieces`, from its index up to an end
  // mark.
  std::vector<Place> places(cases.size());
  std::vector<Place> pieces;
  std::vector<Sample> parts(shares.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const bool is_whole = route[i] < parts.size();
    places[i] = {kAbsent, static_cast<std::uint32_t>(pieces.size())};
    for_each_piece(cases[i], route[i], shares, [&](std::uint32_t branch, const Case& piece) {
      Cases& into = parts[branch].cases;
      const Place place{branch, static_cast<std::uint32_t>(into.size())};
      (is_whole ? places[i] : pieces.emplace_back()) = place;
      into.push_back(piece);
    });
    if (!is_whole) pieces.push_back({kAbsent, 0});
  }

  for (Sample& part : parts) part.lists.resize(lists.size());
  for_each_list(context, [&](std::size_t i) {
    for (Sample& part : parts) {
      part.lists[i].column = lists[i].column;
      part.lists[i].entries.reserve(part.cases.size() * lists[i].entries.size() / cases.size());
    }
    for (const Entry entry : lists[i].entries) {
      const auto put = [&](Place place) {
        parts[place.branch].lists[i].entries.push_back({entry.value, place.index});
      };
      const Place place = places[entry.index];
      if (place.branch != kAbsent) {
        put(place);
      } else {
        for (const Place* piece = &pieces[place.index]; piece->branch != kAbsent; ++piece)
          put(*piece);
      }
    }
  });
  for (Sample& part : parts) finish(part);
  return parts;
}

}  // namespace sang::trees
