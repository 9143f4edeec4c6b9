#include "ingest/records/names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <unicode/uchar.h>

#include <array>

#include "ingest/unicode.h"

namespace sang::records {
namespace {

struct Names {
  Meaning meaning;
  std::string_view words;  // Each between spaces, and with none of its own.
};

constexpr std::array<Names, 11> kNames{{
    {{Role::text, true}, " text content contents body fulltext noidung vanban "},
    {{Role::text, false},
     " texts document article review comment message sentence tweet post description abstract"
     " summary question utterance html sms baiviet binhluan cau cauhoi mota tomtat tinnhan "},
    {{Role::label, true},
     " label labels class classes category categories topic topics"
     " nhan lop chude chuyenmuc danhmuc theloai phanloai "},
    {{Role::label, false},
     " tag tags target sentiment polarity intent genre section type y classindex"
     " loai nhom linhvuc camxuc ketqua "},
    {{Role::id, true}, " id docid documentid ma maso "},
    {{Role::id, false}, " uid uuid guid key articleid recordid reviewid tweetid filename mabai "},
    {{Role::title, true}, " title tieude tuade "},
    {{Role::title, false}, " headline subject heading "},
    {{Role::url, true}, " url "},
    {{Role::url, false}, " link uri href permalink lienket duongdan "},
    // Fields that could pass for a label or a text by their content.
    {{Role::other, false},
     " date time timestamp year author user username source lang language split index idx no row"
     " note notes stt ngay ngaydang thoigian tacgia nguon ghichu "},
}};

Meaning look_up(std::string_view words) {
  const std::string key = " " + absl::StrReplaceAll(std::string(words), {{" ", ""}}) + " ";
  for (const Names& names : kNames) {
    if (names.words.contains(key)) return names.meaning;
  }
  return {};
}

std::string without_camel_case(std::string_view name) {
  std::string words;
  for (const char c : name) {
    if (absl::ascii_isupper(c) && !words.empty() && absl::ascii_islower(words.back())) words += ' ';
    words += c;
  }
  return words;
}

}  // namespace

std::string plain_name(std::string_view name) {
  const std::string letters = decomposed(folded(without_camel_case(name)));
  std::string plain;
  for (std::size_t at = 0; at < letters.size();) {
    const std::size_t start = at;
    const auto c = static_cast<UChar32>(next_character(letters, at));
    if (c == U'đ' || c == U'ð') {
      plain += 'd';
    } else if (u_isalnum(c) != 0) {
      plain.append(letters, start, at - start);
    } else if (u_charType(c) != U_NON_SPACING_MARK) {
      plain += ' ';
    }
  }
  absl::RemoveExtraAsciiWhitespace(&plain);
  return plain;
}

Meaning meaning_of(std::string_view name) {
  const std::string plain = plain_name(name);
  if (const Meaning whole = look_up(plain); whole.role != Role::unknown) return whole;
  const Role first = look_up(plain.substr(0, plain.find(' '))).role;
  const Role last = look_up(plain.substr(plain.rfind(' ') + 1)).role;
  // "label_text" and "category_id" are labels, and "user_id" is not the record's id.
  if (first == Role::label &&
      (last == Role::text || last == Role::id || plain.ends_with(" name"))) {
    return {Role::label};
  }
  return {last == Role::id ? Role::other : last};
}

}  // namespace sang::records
