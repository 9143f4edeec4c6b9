#include "ingest/legacy/piece_decoder.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "ingest/charset.h"
#include "ingest/legacy/evidence.h"

namespace sang {

PieceDecoder::PieceDecoder(std::string_view sample) {
  const auto schemes = legacy::weigh(convert(sample, kWestern).text).schemes;
  if (schemes.empty()) {
    charset_ = decode(sample).encoding;
  } else if (schemes.size() > 1) {
    charset_ = kWestern;
  } else if (schemes[0] == legacy::Scheme::utf8) {
    charset_ = "UTF-8";
  } else {
    scheme_ = schemes[0];
  }
}

std::string PieceDecoder::text_of(std::string_view piece) const {
  if (!scheme_) return decode(piece, charset_).text;
  const std::string shown = convert(piece, kWestern).text;
  std::string text;
  for (std::size_t begin = 0, end = 0; begin < shown.size(); begin = end + 1) {
    end = legacy::end_of_word(shown, begin);
    const std::string word = shown.substr(begin, end - begin);
    const bool stays =
        word.size() > legacy::kLongestWord || std::ranges::all_of(word, absl::ascii_isalpha);
    text += stays ? word : legacy::reread(word, *scheme_).value_or(word);
    text.append(shown, end, 1);
  }
  return text;
}

}  // namespace sang
