#include "ingest/terms/words.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <cstdint>
#include <utility>

#include "ingest/unicode.h"
#include "ingest/vietnamese.h"
#include "sang/error.h"

namespace sang {
namespace {

enum class Kind { letter, unspaced_letter, mark, apostrophe, space, punctuation };

Kind kind_of(char32_t c) {
  if (c < 0x80 && absl::ascii_isalnum(c)) return Kind::letter;
  if (c == '\'' || c == U'’' || c == U'ʼ') return Kind::apostrophe;
  if (c == '-' || c == '_' || c == U'‐' || c == ' ' || (c >= '\t' && c <= '\r')) return Kind::space;
  const auto code = static_cast<UChar32>(c);
  const std::uint32_t category = U_GET_GC_MASK(code);
  if ((category & U_GC_M_MASK) != 0) return Kind::mark;
  if ((category & (U_GC_L_MASK | U_GC_N_MASK)) == 0) return Kind::punctuation;
  // Chinese, Japanese, Thai and their neighbours put no spaces between words.
  const int line_break = u_getIntPropertyValue(code, UCHAR_LINE_BREAK);
  return line_break == U_LB_IDEOGRAPHIC || line_break == U_LB_COMPLEX_CONTEXT ||
                 line_break == U_LB_CONDITIONAL_JAPANESE_STARTER || line_break == U_LB_NONSTARTER
             ? Kind::unspaced_letter
             : Kind::letter;
}

// Folding deletes U+200B, which would join the words that it parts; spells ™ as letters; and takes
// quadratic time on a long string of combining marks.
std::string fold_for_splitting(std::string_view text) {
  if (is_ascii(text)) return absl::AsciiStrToLower(std::string(text));
  constexpr std::size_t kMostMarks = 30;  // Unicode's own limit for stream-safe text.
  std::string safe;
  std::size_t marks = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const auto c = static_cast<UChar32>(next_character(text, at));
    const bool attaches = u_getIntPropertyValue(c, UCHAR_GRAPHEME_EXTEND) != 0 ||
                          u_getCombiningClass(c) != 0 ||
                          u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    marks = attaches ? marks + 1 : 0;
    if (c == 0x200B) {
      safe += ' ';
    } else if (c == U'Ð' || c == U'ð') {
      safe += "đ";  // Icelandic Ð looks like Đ, and people type it for that.
    } else if (c == U'™') {
      safe += '.';
    } else if (marks <= kMostMarks) {
      safe += text.substr(begin, at - begin);
    }
  }
  return folded(safe);
}

class Splitter {
 public:
  Words split(std::string_view text) && {
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t begin = at;
      const Kind kind = kind_of(next_character(text, at));
      if (kind == Kind::letter || kind == Kind::unspaced_letter) {
        if (unspaced_ != (kind == Kind::unspaced_letter)) end_word();
        unspaced_ = kind == Kind::unspaced_letter;
        word_ += text.substr(begin, at - begin);
      } else if (kind == Kind::mark && !word_.empty()) {
        word_ += text.substr(begin, at - begin);
      } else if (kind == Kind::apostrophe && !word_.empty() && letter_at(text, at)) {
        word_ += '\'';
      } else {
        end_word();
        result_.ends_in_break = result_.ends_in_break || kind != Kind::space;
      }
    }
    end_word();
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool letter_at(std::string_view text, std::size_t at) const {
    return !unspaced_ && at < text.size() && kind_of(next_character(text, at)) == Kind::letter;
  }

  void end_word() {
    if (word_.empty()) return;
    if (unspaced_) {
      // Folding takes these Thai and Lao letters apart, and the dictionaries have them whole.
      add_by_dictionary(
          absl::StrReplaceAll(word_, {{"\u0E4D\u0E32", "\u0E33"}, {"\u0ECD\u0EB2", "\u0EB3"}}));
    } else {
      if (word_.ends_with("'s")) word_.resize(word_.size() - 2);
      add(word_);
    }
    word_.clear();
  }

  void add(std::string_view word) {
    if (word.size() > kMaxWordBytes) {
      result_.ends_in_break = true;
      return;
    }
    auto syllable = canonical_syllable(word);
    const bool is_syllable = syllable.has_value();
    result_.words.push_back({is_syllable ? std::move(*syllable) : std::string(word),
                             std::exchange(result_.ends_in_break, false), is_syllable});
  }

  void add_by_dictionary(std::string_view phrase) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUBreakIteratorPointer breaks(
        ubrk_open(UBRK_WORD, "", nullptr, 0, &status));
    const icu::LocalUTextPointer text(
        utext_openUTF8(nullptr, phrase.data(), static_cast<std::int64_t>(phrase.size()), &status));
    if (U_FAILURE(status)) throw Error(std::string("cannot find words: ") + u_errorName(status));
    ubrk_setUText(breaks.getAlias(), text.getAlias(), &status);
    for (int begin = 0, end = 0; (end = ubrk_next(breaks.getAlias())) != UBRK_DONE; begin = end) {
      add(phrase.substr(begin, end - begin));
    }
  }

  Words result_;
  std::string word_;
  bool unspaced_ = false;
};

}  // namespace

Words split_words(std::string_view text) { return Splitter().split(fold_for_splitting(text)); }

}  // namespace sang
