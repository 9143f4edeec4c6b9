#include "engine/queries/written_forms.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ingest/unicode.h"

namespace sang {
namespace {

// Stretches of letters, marks and digits, with the apostrophes and soft hyphens among them.
std::vector<std::string_view> written_words(std::string_view text) {
  constexpr std::u32string_view kJoiners = U"'’\u00AD";
  std::vector<std::string_view> words;
  bool is_open = false;
  for (std::size_t at = 0; at < text.size();) {
    const char* begin = &text[at];
    const char32_t c = next_character(text, at);
    if ((U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
      if (!is_open) words.emplace_back(begin, 0);
      words.back() = {words.back().data(), text.data() + at};
      is_open = true;
    } else if (!kJoiners.contains(c)) {
      is_open = false;
    }
  }
  return words;
}

// The one word that `written` is read as, or nothing.
std::string normal_form(std::string_view written, Analyzer& analyzer) {
  const HashVector& vector = analyzer.analyze(
      {.text = std::string(written), .blocks = {{0, static_cast<std::uint32_t>(written.size())}}});
  return vector.words.size() == 1 ? std::string(vector.words[0]) : "";
}

}  // namespace

void spell_as_written(Explanation& explanation, const Document& document, Analyzer& analyzer) {
  std::multimap<std::string, std::string*> wanted;
  for (auto* terms : {&explanation.in_favor, &explanation.against}) {
    for (WeightedTerm& each : *terms) wanted.emplace(each.term, &each.term);
  }
  const auto offer = [&](const std::string& term, std::string written) {
    std::ranges::replace(written, '\n', ' ');
    while (const auto found = wanted.extract(term)) *found.mapped() = written;
  };
  std::unordered_map<std::string_view, std::string> forms;
  for (const Block& block : document.blocks) {
    std::string_view last;
    for (const std::string_view word : written_words(document.text_of(block))) {
      if (wanted.empty()) return;
      const auto [form, is_new] = forms.try_emplace(word);
      if (is_new) form->second = normal_form(word, analyzer);
      offer(form->second, std::string(word));
      const std::string_view gap(last.empty() ? word.begin() : last.end(), word.begin());
      if (!last.empty() && gap.find_first_of(".,;:!?()") == std::string_view::npos)
        offer(forms[last] + " " + form->second, {last.begin(), word.end()});
      last = word;
    }
  }
}

}  // namespace sang
