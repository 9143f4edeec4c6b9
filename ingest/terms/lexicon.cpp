#include "ingest/terms/lexicon.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "ingest/terms/stemmer.h"
#include "ingest/terms/words.h"
#include "ingest/unicode.h"
#include "ingest/vietnamese.h"

namespace sang {
namespace {

constexpr std::size_t kFirstSlots = 1 << 12;
// About 30 MB a thread, and several times the vocabulary of a language.
constexpr std::size_t kMostUsedSlots = 1 << 19;
// A longer run is a sentence of some unspaced script, and will not come again.
constexpr std::size_t kLongestRemembered = 64;

// Words and stems share the table with runs. A plain word is its own run. The rest get keys of
// their own, since reading one again need not give it back.
constexpr std::uint64_t kSeedOfWords = 1;
constexpr std::uint64_t kSeedOfStems = 2;

// For each length, the two words that keep just that many bytes.
constexpr auto kKeep = [] {
  std::array<std::array<std::uint64_t, 2>, Runs::kReadable + 1> masks{};
  for (std::size_t length = 0; length < masks.size(); ++length) {
    for (std::size_t i = 0; i < length; ++i) masks[length][i / 8] |= 0xFFULL << (8 * (i % 8));
  }
  return masks;
}();

// Unlike a general hash it does not branch on the length, which nothing can predict. The constants
// are not UTF-8, so no text cancels them.
std::uint64_t key_of(std::string_view run) {
  if (run.size() > Runs::kReadable) return word_hash(run);
  std::array<std::uint64_t, 2> halves{};
  std::memcpy(halves.data(), run.data(), sizeof halves);
  const auto product =
      static_cast<__uint128_t>((halves[0] & kKeep[run.size()][0]) ^ 0xF9E3B5C1FD7A64FF) *
      ((halves[1] & kKeep[run.size()][1]) ^ 0xC1D6FB4A97F8E3F5);
  return (static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64)) | 1;
}

bool is_plain_word(std::string_view run) {
  return run.size() <= kMaxWordBytes &&
         std::ranges::all_of(run, [](unsigned char c) { return c < 0x80 && c != '\''; });
}

}  // namespace

Lexicon::Lexicon(std::shared_ptr<const Stoplist> stoplist)
    : stoplist_(std::move(stoplist)), slots_(kFirstSlots) {}

void Lexicon::trim() {
  if (used_slots_ > kMostUsedSlots) *this = Lexicon(stoplist_);
}

inline Lexicon::Slot& Lexicon::find(std::uint64_t key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = home(key);
  while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & mask;
  return slots_[at];
}

void Lexicon::remember(const Slot& slot) {
  find(slot.key) = slot;
  if (2 * ++used_slots_ <= slots_.size()) return;
  // Early words are the common ones, so they go in first and are found at the first try.
  std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
  for (const bool early : {true, false}) {
    for (const Slot& moved : old) {
      if (moved.key != 0 && (moved.word < words_.size() / 8) == early) find(moved.key) = moved;
    }
  }
}

std::uint32_t Lexicon::add_word(std::string_view spelling, TermHash hash) {
  words_.push_back({hash, static_cast<std::uint32_t>(spellings_.size()),
                    static_cast<std::uint32_t>(spelling.size())});
  spellings_ += spelling;
  return words_.size() - 1;
}

std::uint32_t Lexicon::intern_stem(std::string_view stem) {
  // Not by another seed: up to three bytes, that only swaps one text's hash for another's.
  const std::uint64_t key = pair_hash(word_hash(stem), kSeedOfStems);
  if (const Slot& known = find(key); known.is_one_word) return known.word;
  const std::uint32_t word = add_word(stem, word_hash(stem));
  remember({.key = key, .word = word, .is_one_word = true});
  return word;
}

Token Lexicon::intern(std::string_view spelling, bool is_syllable) {
  std::array<char, Runs::kReadable> padded{};
  const bool is_short = spelling.copy(padded.data(), padded.size()) == spelling.size();
  const std::uint64_t key =
      is_plain_word(spelling)
          ? key_of(is_short ? std::string_view(padded.data(), spelling.size()) : spelling)
          : hash_bytes(spelling, kSeedOfWords) | 1;
  if (const Slot& known = find(key); known.is_one_word) return {known.word, known.traits, false};

  const TermHash as_written = word_hash(spelling);
  std::uint8_t traits = stoplist_->traits(as_written);
  std::uint32_t word = 0;
  if (stoplist_->stemmer().empty()) {
    word = add_word(spelling, as_written);
  } else {
    word = intern_stem(term_of(spelling, is_syllable, stoplist_->stemmer()));
    traits |= stoplist_->traits(hash(word)) & (kBeginsStopPair | kEndsStopPair);
  }
  if (is_syllable) {
    traits |= is_ascii(spelling) ? kBareSyllable : kAccentedSyllable;
  } else if (spelling[0] > '9' || spelling[0] < '0') {
    traits |= kForeign;
  }
  remember({.key = key, .word = word, .traits = traits, .is_one_word = true});
  return {word, traits, false};
}

bool Lexicon::append_unusual(std::string_view run, bool after_break, std::vector<Token>& tokens) {
  const std::size_t first = tokens.size();
  const std::uint64_t key = key_of(run);
  Slot slot = find(key);
  if (slot.key != 0) {
    tokens.insert(tokens.end(), sequences_.begin() + slot.word,
                  sequences_.begin() + slot.word + slot.count);
  } else if (is_plain_word(run)) {
    tokens.push_back(intern(run, canonical_syllable(run).has_value()));
  } else {
    const Words found = split_words(run);
    for (const Word& word : found.words) {
      tokens.push_back(intern(word.spelling, word.is_syllable));
      tokens.back().after_break = word.after_break;
    }
    slot = {.key = key, .ends_in_break = found.ends_in_break};
    if (found.words.size() == 1 && !found.words[0].after_break && !found.ends_in_break) {
      slot = {.key = key,
              .word = tokens.back().word,
              .traits = tokens.back().traits,
              .is_one_word = true};
    }
    if (run.size() <= kLongestRemembered && found.words.size() <= UINT8_MAX) {
      if (!slot.is_one_word) {
        slot.word = sequences_.size();
        slot.count = found.words.size();
        sequences_.insert(sequences_.end(), tokens.begin() + first, tokens.end());
      }
      remember(slot);
    }
  }
  if (tokens.size() == first) return after_break || slot.ends_in_break;
  tokens[first].after_break = tokens[first].after_break || after_break;
  return slot.ends_in_break;
}

void Lexicon::tokenize(const Runs& runs, std::size_t first, std::size_t last,
                       std::vector<Token>& tokens) {
  // A rare word's slot is not in the cache, so a few are asked for before any is looked at.
  constexpr std::size_t kAtOnce = 64;
  std::array<std::uint64_t, kAtOnce> keys;
  bool pending_break = true;
  for (; first < last; first += kAtOnce) {
    const std::size_t size = std::min(kAtOnce, last - first);
    for (std::size_t i = 0; i < size; ++i) {
      keys[i] = key_of(runs[first + i]);
      __builtin_prefetch(&slots_[home(keys[i])]);
    }
    for (std::size_t i = 0; i < size; ++i) {
      const bool after_break = pending_break | runs.after_punctuation(first + i);
      if (const Slot& slot = find(keys[i]); slot.is_one_word) [[likely]] {
        tokens.push_back({slot.word, slot.traits, after_break});
        pending_break = false;
      } else {
        pending_break = append_unusual(runs[first + i], after_break, tokens);
      }
    }
  }
}

}  // namespace sang
