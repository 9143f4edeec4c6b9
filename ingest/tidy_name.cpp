#include "ingest/tidy_name.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "ingest/unicode.h"

namespace sang {

std::string tidy_name(std::string_view name) {
  std::string text = is_ascii(name)
                         ? std::string(name)
                         : absl::StrReplaceAll(composed(to_valid_utf8(name)), {{"\u00A0", " "}});
  absl::StripAsciiWhitespace(&text);
  return text;
}

}  // namespace sang
