#include "ingest/legacy/passages.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sang::legacy {
namespace {

using Cost = std::int64_t;

// Leaving a garbled word, or touching one that cannot be in the scheme, is worse than changing
// scheme before and after it. One that is merely no syllable may be an acronym or a name.
constexpr Cost kWrong = 100;
constexpr Cost kChangeInBlock = 40;
constexpr Cost kChangeBetweenBlocks = 12;
constexpr Cost kMisspelled = 30;
constexpr Cost kForeignWord = 4;  // French does not pass for Vietnamese by standing next to it.
constexpr Cost kNeedless = 1;     // Other things being equal, a word stays.

Cost cost_of_leaving(const Spelling& spelling, std::span<const Scheme> schemes) {
  const bool mends = std::ranges::any_of(
      schemes, [&](Scheme scheme) { return spelling.in(scheme).is_vietnamese; });
  if (spelling.is_vietnamese || (spelling.is_one_character && !mends)) return 0;
  if (spelling.look == Look::garbled || (mends && spelling.look == Look::unusual)) return kWrong;
  return mends ? kMisspelled : 0;
}

Cost cost_of_rereading(const Spelling& spelling, Scheme scheme) {
  const Reading& reading = spelling.in(scheme);
  if (!reading.text) return kWrong;
  if (reading.is_vietnamese) return kNeedless;
  if (scheme == Scheme::utf8) return 0;  // Bytes are hardly ever valid UTF-8 by chance.
  return spelling.is_one_character ? kForeignWord : kMisspelled;
}

}  // namespace

// The Viterbi algorithm. State 0 leaves a word, and state i reads it in `schemes[i - 1]`.
std::vector<std::optional<Scheme>> choose_schemes(const Evidence& evidence,
                                                  std::span<const Block> blocks) {
  constexpr std::size_t kMostStates = kSchemes.size() + 1;
  const auto& [schemes, spellings, words] = evidence;
  std::vector<Cost> costs(schemes.size() + 1);
  const auto cheapest = [&] {
    return static_cast<std::uint8_t>(std::ranges::min_element(costs) - costs.begin());
  };
  std::vector<std::array<std::uint8_t, kMostStates>> came_from(words.size());
  auto block = blocks.begin();
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto last_block = block;
    while (block != blocks.end() && block->end <= words[i].begin) ++block;
    const bool opens_block = i == 0 || block != last_block;
    const Cost foreign = opens_block ? 0 : kForeignWord * words[i].foreign_before;
    const Spelling& spelling = spellings[words[i].spelling];
    const std::uint8_t best = cheapest();
    const Cost changed = costs[best] + (opens_block ? kChangeBetweenBlocks : kChangeInBlock);
    for (std::size_t state = 0; state < costs.size(); ++state) {
      const Cost stayed = costs[state] + (state == 0 ? 0 : foreign);
      came_from[i][state] = stayed <= changed ? state : best;
      costs[state] = std::min(stayed, changed) +
                     (state == 0 ? cost_of_leaving(spelling, schemes)
                                 : cost_of_rereading(spelling, schemes[state - 1]));
    }
  }
  std::vector<std::optional<Scheme>> chosen(words.size());
  for (std::size_t i = words.size(), state = cheapest(); i-- > 0; state = came_from[i][state]) {
    if (state != 0) chosen[i] = schemes[state - 1];
  }
  return chosen;
}

}  // namespace sang::legacy
