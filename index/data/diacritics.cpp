#include "index/data/diacritics.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "ingest/terms/bare.h"
#include "ingest/unicode.h"

namespace sang {
namespace {

// A pair tries every form of one word with every form of the other. Few syllables have more that
// are in real use.
constexpr std::size_t kMostForms = 8;
constexpr std::size_t kRarestOneIn = 100;  // Beside the commonest form.

}  // namespace

Diacritics::Diacritics(const std::vector<Word>& words) : forms_(std::vector<std::vector<Form>>()) {
  std::map<TermHash, std::vector<Word>> groups;
  for (const Word& word : words) {
    if (is_ascii(word.spelling)) continue;
    if (const auto bare = bare_syllable(word.spelling)) groups[word_hash(*bare)].push_back(word);
  }
  std::vector<TermHash> syllables;
  syllables.reserve(groups.size());
  for (const auto& [syllable, group] : groups) syllables.push_back(syllable);
  syllables_ = TermTable(syllables.size());
  syllables_.insert_all(syllables);
  for (const Word& word : words) {
    if (syllables_.look_up(word.hash) != kAbsent) groups[word.hash].push_back(word);
  }

  std::vector<std::vector<Form>> forms;
  for (auto& [syllable, group] : groups) {
    std::ranges::sort(group, std::greater(),
                      [](const Word& word) { return std::pair(word.documents, word.hash); });
    std::vector<Form>& commonest = forms.emplace_back();
    for (const Word& word : std::span(group).first(std::min(group.size(), kMostForms))) {
      if (word.documents * kRarestOneIn < group[0].documents) break;
      commonest.push_back({word.hash, word.is_stopword ? 1U : 0U});
    }
  }
  forms_ = ListTable<std::span<const Form>>(forms);
}

Diacritics::Diacritics(ArchiveReader& archive)
    : syllables_(archive), forms_(archive), strips_unknown_(archive.number<std::uint8_t>() != 0) {}

void Diacritics::save(ArchiveWriter& archive) const {
  syllables_.save(archive);
  forms_.save(archive);
  archive.number<std::uint8_t>(strips_unknown_ ? 1 : 0);
}

class Diacritics::Restoration {
 public:
  Restoration(const Diacritics& diacritics, const HashVector& typed, const Rank& rank)
      : typed_(typed), rank_(rank), words_(typed.words.size()) {
    std::vector<std::uint32_t> ranks(words_.size());
    if (diacritics.strips_unknown_)
      rank(std::span(typed.hashes).first(words_.size()), ranks.data());
    const auto counts = typed.occurring_terms();
    std::vector<bool> is_bare(typed.hashes.size(), typed.body_is_bare);
    for (const Mark mark : typed.marks) {
      if (static_cast<Place>(mark.place()) == Place::title && typed.title_is_bare)
        is_bare[mark.term()] = true;
    }
    for (std::size_t i = 0; i < words_.size(); ++i) {
      Choice& word = words_[i];
      word.chosen = {typed.hashes[i], counts[i] ? 0U : 1U};
      if (ranks[i] == kAbsent && !is_ascii(typed.words[i])) {
        const auto bare = bare_syllable(typed.words[i]);
        word.is_stripped = bare.has_value();
        if (bare) word.chosen.hash = word_hash(*bare);
      }
      if (!is_bare[i] && !word.is_stripped) continue;
      const std::uint32_t syllable = diacritics.syllables_.look_up(word.chosen.hash);
      if (syllable != kAbsent) word.forms = diacritics.forms_[syllable];
      if (!word.forms.empty() && word.is_stripped && !counts[i])
        word = {.chosen = {typed.hashes[i], 1}};
    }
  }

  void write(HashVector& restored) && {
    std::vector<std::optional<TermHash>> pairs(typed_.halves.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = commonest_pair(typed_.halves[i]);
    for (Choice& word : words_) {
      if (word.rank == kAbsent && !word.forms.empty()) word.chosen = word.forms[0];
    }

    // Each term may stand twice: as it was typed, and restored.
    restored = {};
    TermTable numbers(2 * typed_.hashes.size());
    const auto add = [&](TermHash hash, auto& details, const auto& detail) {
      const std::uint32_t number = numbers.insert(hash, restored.hashes.size());
      if (number == restored.hashes.size()) {
        restored.hashes.push_back(hash);
        details.push_back(detail);
      }
      return number;
    };
    std::vector<Numbers> terms(typed_.hashes.size());
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const std::uint32_t changed = add(words_[i].chosen.hash, restored.words, typed_.words[i]);
      const bool is_stripped = words_[i].is_stripped;
      terms[i] = {is_stripped ? changed : add(typed_.hashes[i], restored.words, typed_.words[i]),
                  changed, words_[i].chosen.is_stopword != 0};
    }
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const Numbers first = terms[typed_.halves[i][0]];
      const Numbers second = terms[typed_.halves[i][1]];
      const auto add_pair = [&](std::optional<TermHash> hash, std::uint32_t a, std::uint32_t b) {
        return add(hash.value_or(pair_hash(restored.hashes[a], restored.hashes[b])),
                   restored.halves, std::array{a, b});
      };
      terms[words_.size() + i] = {add_pair(std::nullopt, first.typed, second.typed),
                                  add_pair(pairs[i], first.changed, second.changed),
                                  !pairs[i] && first.is_dropped && second.is_dropped};
    }
    copy_occurrences(terms, restored);
  }

 private:
  struct Choice {
    std::span<const Form> forms;
    Form chosen;
    std::uint32_t rank = kAbsent;  // Of the pair that chose it.
    bool is_stripped = false;
  };
  struct Numbers {
    std::uint32_t typed;
    std::uint32_t changed;
    bool is_dropped;  // Once it is changed, being a stopword.
  };

  std::optional<TermHash> commonest_pair(std::array<std::uint32_t, 2> halves) {
    const auto forms_of = [](const Choice& word) {
      return word.forms.empty() ? std::span(&word.chosen, 1) : word.forms;
    };
    if (words_[halves[0]].forms.empty() && words_[halves[1]].forms.empty()) return std::nullopt;
    const auto firsts = forms_of(words_[halves[0]]);
    const auto seconds = forms_of(words_[halves[1]]);
    std::array<TermHash, kMostForms * kMostForms> hashes;
    std::array<std::uint32_t, hashes.size()> ranks;
    std::size_t count = 0;
    for (const Form& first : firsts) {
      for (const Form& second : seconds) hashes[count++] = pair_hash(first.hash, second.hash);
    }
    rank_({hashes.data(), count}, ranks.data());
    const std::size_t best = std::min_element(ranks.begin(), ranks.begin() + count) - ranks.begin();
    if (ranks[best] == kAbsent) return std::nullopt;
    const std::array forms{firsts[best / seconds.size()], seconds[best % seconds.size()]};
    for (const int half : {0, 1}) {
      if (Choice& word = words_[halves[half]]; ranks[best] < word.rank) {
        word.chosen = forms[half];
        word.rank = ranks[best];
      }
    }
    return hashes[best];
  }

  void copy_occurrences(const std::vector<Numbers>& terms, HashVector& restored) const {
    const auto number_of = [&](std::size_t term, bool is_bare) {
      if (!is_bare) return terms[term].typed;
      return terms[term].is_dropped ? kAbsent : terms[term].changed;
    };
    restored.counts.resize(restored.hashes.size());
    for (std::size_t term = 0; term < terms.size(); ++term) {
      const std::uint32_t number = number_of(term, typed_.body_is_bare);
      if (number != kAbsent) restored.counts[number] += typed_.counts[term];
    }
    for (const Mark mark : typed_.marks) {
      const auto place = static_cast<Place>(mark.place());
      const std::uint32_t number = number_of(
          mark.term(), place == Place::title ? typed_.title_is_bare : typed_.body_is_bare);
      if (number != kAbsent) restored.marks.emplace_back(number, place);
    }
  }

  const HashVector& typed_;
  const Rank& rank_;
  std::vector<Choice> words_;
};

const HashVector& Diacritics::restore(const HashVector& terms, const Rank& rank,
                                      HashVector& restored) const {
  const bool can_restore = terms.is_bare() && forms_.size() > 0;
  if (!can_restore && (!strips_unknown_ || std::ranges::all_of(terms.words, is_ascii)))
    return terms;  // NOLINT(bugprone-return-const-ref-from-parameter): as the header says.
  Restoration(*this, terms, rank).write(restored);
  restored.cells = terms.cells;
  return restored;
}

}  // namespace sang
