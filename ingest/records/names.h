#pragma once

#include <string>
#include <string_view>

namespace sang::records {

enum class Role { unknown, text, label, id, title, url, other };

/// What a field's name says of it.
struct Meaning {
  Role role = Role::unknown;
  /// "text" is sure; "summary" and "review_text" give way to it.
  bool is_sure = false;
};

/// A name in lower case, without diacritics, and with one space between its words.
[[nodiscard]] std::string plain_name(std::string_view name);

/// Knows English and Vietnamese names, however they are spelled.
[[nodiscard]] Meaning meaning_of(std::string_view name);

}  // namespace sang::records
