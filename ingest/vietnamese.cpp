#include "ingest/vietnamese.h"

#include <algorithm>
#include <array>

#include "ingest/unicode.h"

namespace sang {
namespace {

// "nghiêng" is the longest syllable.
constexpr std::size_t kMostLetters = 7;
constexpr std::string_view kVowels = "aeiouy";

// A syllable is an onset, a nucleus and a coda. These are their letters without diacritics, each
// between spaces. Any diacritics may stand on them: this is to tell Vietnamese from other
// languages and to find the tone's place, not to check spelling.
constexpr std::string_view kOnsets =
    "  b c ch d g gh gi h k kh l m n ng ngh nh p ph qu r s t th tr v x ";
constexpr std::string_view kCodas = " c ch m n ng nh p t ";
constexpr std::string_view kClosedNuclei = " a e i o u y ie ye oa oe oo ua ue uo uy uye ";
constexpr std::string_view kOpenNuclei =
    " a e i o u y ai ao au ay eo eu ia iu oa oe oi ua ue ui uo uu uy "
    "ieu yeu oai oao oay oeo uay uoi uou uya uyu ";

// The rhymes that are in use, without their tones.
constexpr std::string_view kRhymes =
    " a ac ach ai am an ang anh ao ap at au ay ăc ăm ăn ăng ăp ăt âc âm ân âng âp ât âu ây "
    "e ec em en eng eo ep et ê êch êm ên ênh êp êt êu "
    "i ia ich im in inh ip it iu iêc iêm iên iêng iêp iêt iêu y yêm yên yêng yêt yêu "
    "o oc oi om on ong ooc oong op ot ô ôc ôi ôm ôn ông ôp ôt ơ ơi ơm ơn ơp ơt "
    "oa oac oach oai oam oan oang oanh oao oap oat oay oăc oăm oăn oăng oăt oe oen oeo oet "
    "u ua uc ui um un ung up ut uân uâng uât uây uê uêch uênh uơ uôc uôi uôm uôn uông uôt "
    "uy uya uych uyn uynh uyp uyt uyu uyên uyêt "
    "ư ưa ưc ưi ưm ưn ưng ưt ưu ươc ươi ươm ươn ương ươp ươt ươu ";

struct Letter {
  char base = 0;
  std::string_view shape;  // A combining circumflex, breve or horn.
  bool crossed = false;    // đ
};

struct Spelling {
  std::array<Letter, kMostLetters> letters;
  std::string bases;
  std::string_view tone;
};

bool is_listed(std::string_view list, std::string_view part) {
  std::array<char, 2 * kMostLetters + 2> spaced{' '};  // A letter takes two bytes at most.
  *std::ranges::copy(part, spaced.begin() + 1).out = ' ';
  return list.find(spaced.data(), 0, part.size() + 2) != std::string_view::npos;
}

// The vowels that can carry `mark` as their shape, or nothing if it is not one.
std::string_view vowels_shaped_by(char32_t mark) {
  switch (mark) {
    case U'\u0302':
      return "aeo";
    case U'\u0306':
      return "a";
    case U'\u031B':
      return "ou";
    default:
      return {};
  }
}

bool is_tone(char32_t mark) {
  return std::u32string_view(U"\u0300\u0301\u0303\u0309\u0323").contains(mark);
}

std::optional<Spelling> take_apart(std::string_view nfd) {
  Spelling spelling;
  for (std::size_t at = 0; at < nfd.size();) {
    const std::size_t begin = at;
    const char32_t c = next_character(nfd, at);
    const std::string_view bytes = nfd.substr(begin, at - begin);
    const std::size_t count = spelling.bases.size();
    const bool crossed = count == 0 && (c == U'đ' || c == U'ð');  // Ð is typed for Đ.
    if ((crossed || (c >= 'a' && c <= 'z')) && count < kMostLetters) {
      spelling.bases += crossed ? 'd' : static_cast<char>(c);
      spelling.letters[count] = {.base = spelling.bases.back(), .crossed = crossed};
    } else if (count > 0 && is_tone(c) && (spelling.tone.empty() || spelling.tone == bytes)) {
      spelling.tone = bytes;
    } else if (count > 0 && spelling.letters[count - 1].shape.empty() &&
               vowels_shaped_by(c).contains(spelling.bases.back())) {
      spelling.letters[count - 1].shape = bytes;
    } else {
      return std::nullopt;
    }
  }
  return spelling;
}

// Which letter carries the tone, if the letters make a syllable.
std::optional<std::size_t> tone_position(const Spelling& spelling) {
  const std::string_view bases = spelling.bases;
  std::size_t begin = bases.find_first_of(kVowels);
  if (begin == std::string_view::npos) return std::nullopt;
  const std::size_t end = std::min(bases.find_first_not_of(kVowels, begin), bases.size());
  // The u of qu and the i of gi belong to the onset, unless no other vowel follows: gì, gìn.
  if ((bases.starts_with("qu") || bases.starts_with("gi")) && end > 2) begin = 2;

  const bool closed = end < bases.size();
  if (bases.size() - end > 2) return std::nullopt;  // Most foreign words, quickly.
  if (!is_listed(kOnsets, bases.substr(0, begin)) ||
      !is_listed(closed ? kClosedNuclei : kOpenNuclei, bases.substr(begin, end - begin)) ||
      (closed && !is_listed(kCodas, bases.substr(end)))) {
    return std::nullopt;
  }
  for (std::size_t i = end; i-- > begin;) {
    if (!spelling.letters[i].shape.empty()) return i;
  }
  return closed || end - begin == 1 ? end - 1 : end - 2;
}

// The letters from `begin` on, composed, with `tone` on the one at `position`.
std::string put_together(const Spelling& spelling, std::size_t begin, std::string_view tone = {},
                         std::size_t position = 0) {
  std::string letters;
  for (std::size_t i = begin; i < spelling.bases.size(); ++i) {
    const Letter& letter = spelling.letters[i];
    letters += letter.crossed ? "đ" : std::string_view(&letter.base, 1);
    letters += letter.shape;
    if (i == position) letters += tone;
  }
  return composed(letters);
}

bool has_known_rhyme(const Spelling& spelling) {
  const std::string_view bases = spelling.bases;
  const std::size_t vowel = bases.find_first_of(kVowels);
  const auto rhymes_from = [&](std::size_t begin) {
    return is_listed(kRhymes, put_together(spelling, begin));
  };
  // The u of qu and the i of gi may count in the onset or in the rhyme: quà, quýt; già, giếng.
  if (bases.starts_with("qu") || bases.starts_with("gi")) {
    return spelling.letters[1].shape.empty() && (rhymes_from(1) || rhymes_from(2));
  }
  const std::string_view onset = bases.substr(0, vowel);
  const bool front = bases[vowel] == 'e' || bases[vowel] == 'i' || bases[vowel] == 'y';
  return !is_listed(front ? " c g ng " : " gh ngh ", onset) && rhymes_from(vowel);
}

}  // namespace

std::optional<std::string> canonical_syllable(std::string_view word) {
  const bool bare = is_ascii(word);
  if (word.size() > (bare ? kMostLetters : 4 * kMostLetters)) return std::nullopt;
  const std::string nfd = bare ? std::string(word) : decomposed(word);
  const auto spelling = take_apart(nfd);
  const auto position = spelling ? tone_position(*spelling) : std::nullopt;
  if (!position) return std::nullopt;
  return bare ? nfd : put_together(*spelling, 0, spelling->tone, *position);
}

bool is_well_spelled(std::string_view word) {
  if (word.size() > 4 * kMostLetters) return false;
  const std::string nfd = decomposed(word);
  const auto spelling = take_apart(nfd);
  const auto position = spelling ? tone_position(*spelling) : std::nullopt;
  if (!position || !has_known_rhyme(*spelling)) return false;

  const std::string_view bases = spelling->bases;
  const std::string_view tone = spelling->tone;
  const bool ends_in_stop =
      bases.ends_with("ch") || is_listed(" c p t ", bases.substr(bases.size() - 1));
  if (ends_in_stop && tone != "\u0301" && tone != "\u0323") return false;
  if (tone.empty()) return true;
  const auto has_tone_at = [&](std::size_t at) {
    return put_together(*spelling, 0, tone, at) == word;
  };
  const bool has_new_place =
      bases.ends_with("oa") || bases.ends_with("oe") || bases.ends_with("uy");
  return has_tone_at(*position) || (has_new_place && has_tone_at(bases.size() - 1));
}

}  // namespace sang
