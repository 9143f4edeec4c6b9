#include "ingest/terms/version.h"

#include <absl/strings/str_cat.h>
#include <libstemmer.h>
#include <unicode/uversion.h>

#include <array>

#include "ingest/hash.h"
#include "ingest/terms/stemmer.h"
#include "ingest/terms/words.h"

namespace sang {
namespace {

// Changing this text is a change of `kTermsVersion`, as models record its hash.
constexpr std::string_view kProbe =
    "Hòa bình THỦY Straße ﬁnal Ｆｕｌｌ İstanbul ΟΔΟΣ généralement nacionalidades Häuser "
    "organizzazioni huizen kitaplarımız книгами новостей الكتابات किताबों 한국어 "
    "generously universities emergency added dying skies biologists "
    "我们喜欢足球比赛 東京で新しい電話を買いました ฉันชอบกินข้าว ຂ້ອຍກິນເຂົ້າ ខ្ញុំញ៉ាំបាយ";

// Snowball tells no version. Its releases differ in their languages, or in such stems as these.
std::uint32_t snowball_fingerprint() {
  std::uint64_t hash = 0;
  for (const char** name = sb_stemmer_list(); *name != nullptr; ++name)
    hash = hash_bytes(*name, hash);
  for (const char* word : {"generously", "universities", "emergency", "added", "biologists"})
    hash = hash_bytes(term_of(word, /*is_syllable=*/false, "english"), hash);
  return static_cast<std::uint32_t>(hash);
}

}  // namespace

const std::string& terms_signature() {
  static const std::string signature = [] {
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> icu{};
    u_getVersion(icu.data());
    return absl::StrCat("terms ", kTermsVersion, ", ICU ", int{icu[0]}, ".", int{icu[1]},
                        ", Snowball ", absl::Hex(snowball_fingerprint(), absl::kZeroPad8));
  }();
  return signature;
}

std::uint64_t probe_terms(const std::string& stemmer) {
  std::uint64_t hash = 0;
  for (const Word& word : split_words(kProbe).words)
    hash = hash_bytes(term_of(word.spelling, word.is_syllable, stemmer), hash);
  return hash;
}

}  // namespace sang
