#include "ingest/terms/analyzer.h"

#include <algorithm>
#include <bit>

#include "ingest/terms/second_view.h"
#include "ingest/terms/stemmer.h"

namespace sang {
namespace {

// About a headline and a first sentence, which is where plain text says what it is about.
constexpr std::size_t kLeadWords = 40;

std::optional<Place> place_of(const Block& block, bool whole_page) {
  if (block.field == Field::title) return Place::title;
  if (block.boilerplate && !whole_page) return Place::boilerplate;
  if (block.field == Field::heading) return Place::heading;
  return std::nullopt;
}

bool is_stopword(const Token& token) { return (token.traits & kStopAnywhere) != 0; }

// Settles the stopwords that depend on the language of their block.
void settle_stopwords(std::span<Token> block, const LanguageEvidence& evidence) {
  const std::uint8_t stops = kStopAnywhere | (evidence.is_english() ? kStopInEnglish : 0) |
                             (evidence.is_vietnamese() ? kStopInVietnamese : 0);
  for (Token& token : block) token.traits |= (token.traits & stops) != 0 ? kStopAnywhere : 0;
}

}  // namespace

Analyzer::Analyzer(const Analysis& analysis)
    : stoplist_(std::make_shared<Stoplist>(analysis)),
      synonyms_(std::make_shared<Synonyms>(analysis)),
      whole_page_(analysis.whole_page),
      second_view_(analysis.second_view),
      lexicon_(stoplist_) {
  static_cast<void>(term_of("tried", false, analysis.stemmer));
}

const HashVector& Analyzer::analyze(const Document& document) {
  lexicon_.trim();
  vector_.marks.clear();
  second_view_.empty() ? read_blocks(document)
                       : read_blocks(with_second_view(document, second_view_));
  count_words();
  count_pairs();
  vector_.cells = document.cells;
  return vector_;
}

std::string_view Analyzer::language() const {
  if (evidence_.is_vietnamese()) return "vi";
  // Any Latin script looks foreign, so English must show its own stopwords.
  return evidence_.is_english() && 12 * evidence_.english >= evidence_.words() ? "en" : "";
}

void Analyzer::read_blocks(const Document& document) {
  runs_.cut(document.text);
  tokens_.clear();
  stretches_.clear();
  evidence_ = {};
  LanguageEvidence title;
  const auto extend = [&](std::size_t end, std::optional<Place> place) {
    if (stretches_.empty() || stretches_.back().place != place) stretches_.push_back({0, place});
    stretches_.back().end = end;
  };
  std::size_t run = 0;
  std::size_t lead_left = kLeadWords;
  for (const Block& block : document.blocks) {
    const std::size_t first_run = runs_.first_from(block.begin, run);
    run = runs_.first_from(block.end, first_run);
    const std::size_t first = tokens_.size();
    lexicon_.tokenize(runs_, first_run, run, tokens_);
    synonyms_->apply(tokens_, first, lexicon_);

    const std::span<Token> words = std::span(tokens_).subspan(first);
    LanguageEvidence evidence;
    evidence.add(words);
    settle_stopwords(words, evidence);

    const std::optional<Place> place = place_of(block, whole_page_);
    if (place != Place::boilerplate) (place == Place::title ? title : evidence_) += evidence;
    if (!place && lead_left > 0) {
      const std::size_t lead = std::min(lead_left, words.size());
      lead_left -= lead;
      extend(first + lead, Place::lead);
    }
    extend(tokens_.size(), place);
  }
  vector_.body_is_bare = evidence_.is_bare();
  // A few words prove little by themselves, so the body must be Vietnamese too.
  vector_.title_is_bare = title.is_bare() && (evidence_.words() == 0 || evidence_.is_bare() ||
                                              evidence_.is_vietnamese());
  evidence_ += title;
}

void Analyzer::count(std::span<const std::uint32_t> terms, std::optional<Place> place) {
  if (place) {
    for (const std::uint32_t term : terms) vector_.marks.emplace_back(term, *place);
  } else {
    for (const std::uint32_t term : terms) ++vector_.counts[term];
  }
}

// Whether a word is new, or a stopword, cannot be predicted, so these loops do not branch on it:
// they always write, and move on only when they should.
void Analyzer::count_words() {
  number_in_document_.resize(std::max(number_in_document_.size(), lexicon_.size()));
  distinct_.resize(tokens_.size() + 1);
  terms_.resize(tokens_.size() + 1);
  std::uint32_t words = 0;
  for (Token& token : tokens_) {
    std::uint32_t& number = number_in_document_[token.word];
    distinct_[words] = token.word;
    const std::uint32_t is_new = number == 0 ? 1 : 0;
    words += is_new;
    number |= words & -is_new;
    token.word = number - 1;
  }

  vector_.hashes.resize(words);
  vector_.words.resize(words);
  vector_.counts.assign(words, 0);
  for (std::uint32_t i = 0; i < words; ++i) {
    vector_.hashes[i] = lexicon_.hash(distinct_[i]);
    vector_.words[i] = lexicon_.spelling(distinct_[i]);
    number_in_document_[distinct_[i]] = 0;
  }

  std::size_t at = 0;
  for (const Stretch& stretch : stretches_) {
    std::size_t kept = 0;
    for (; at < stretch.end; ++at) {
      terms_[kept] = tokens_[at].word;
      kept += is_stopword(tokens_[at]) ? 0 : 1;
    }
    count({terms_.data(), kept}, stretch.place);
  }
}

// Pairs see the stopwords: "thể" alone is one, but "thể thao" is the topic.
void Analyzer::count_pairs() {
  const std::uint32_t words = vector_.words.size();
  const int slot_bits = std::bit_width(tokens_.size()) + (tokens_.size() < (1 << 16) ? 3 : 1);
  pair_slots_.assign(std::size_t{1} << slot_bits, 0);
  vector_.hashes.resize(words + tokens_.size() + 1);
  vector_.counts.resize(words + tokens_.size());
  vector_.halves.resize(tokens_.size() + 1);
  TermHash* const hashes = vector_.hashes.data();

  std::uint32_t next = words;
  std::size_t at = 1;
  for (const Stretch& stretch : stretches_) {
    std::size_t seconds = 0;
    for (; at < stretch.end; ++at) {
      terms_[seconds] = at;
      const int dropped = (tokens_[at - 1].traits & tokens_[at].traits & kStopAnywhere) |
                          static_cast<int>(tokens_[at].after_break);
      seconds += dropped == 0 ? 1 : 0;
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < seconds; ++i) {
      const Token first = tokens_[terms_[i] - 1];
      const Token second = tokens_[terms_[i]];
      const TermHash hash = pair_hash(hashes[first.word], hashes[second.word]);
      const int may_be_listed = (first.traits / kBeginsStopPair) & (second.traits / kEndsStopPair);
      if ((may_be_listed & 1) != 0 && stoplist_->has_pair(hash)) continue;

      // An empty slot stands for the next number, whose hash is this one.
      hashes[next] = hash;
      vector_.halves[next - words] = {first.word, second.word};
      std::size_t slot = hash >> (64 - slot_bits);
      const auto term_in = [&](std::uint32_t held) {
        return held | (next & -(held == 0 ? 1U : 0U));
      };
      while (hashes[term_in(pair_slots_[slot])] != hash)
        slot = (slot + 1) & (pair_slots_.size() - 1);
      const std::uint32_t term = term_in(pair_slots_[slot]);
      terms_[kept++] = pair_slots_[slot] = term;
      next += term == next ? 1 : 0;
    }
    count({terms_.data(), kept}, stretch.place);
  }
  vector_.hashes.resize(next);
  vector_.counts.resize(next);
  vector_.halves.resize(next - words);
}

}  // namespace sang
