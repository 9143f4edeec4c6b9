#include "engine/sources/label_case.h"

#include <algorithm>

#include "ingest/unicode.h"
#include "ingest/vietnamese.h"
#include "sang/error.h"

namespace sang {

std::string folded_label(std::string_view label) {
  const std::string lower = folded(label);
  std::string result;
  for (std::size_t begin = 0, end = 0; begin < lower.size(); begin = end + 1) {
    end = std::min(lower.find_first_of(" -_/,.&()", begin), lower.size());
    const std::string word = lower.substr(begin, end - begin);
    result.append(canonical_syllable(word).value_or(word)).append(lower, end, 1);
  }
  return result;
}

std::map<std::string, std::string> join_by_case(const std::map<std::string, std::size_t>& counts) {
  std::map<std::string, const std::pair<const std::string, std::size_t>*> commonest;
  for (const auto& each : counts) {
    auto& best = commonest[folded_label(each.first)];
    if (best == nullptr || each.second > best->second) best = &each;
  }
  std::map<std::string, std::string> joined;
  for (const auto& [label, count] : counts) joined[label] = commonest[folded_label(label)]->first;
  return joined;
}

void CaseWatch::see(const std::string& label) {
  const std::string& first = by_folded_.try_emplace(folded_label(label), label).first->second;
  if (first == label) return;
  throw Error::usage("the labels \"" + first + "\" and \"" + label + "\" differ only in " +
                     (folded(first) == folded(label) ? "letter case" : "the place of a tone") +
                     ". Run this again with one of:\n"
                     "  --label-case join    they are one label, spelled the commoner way\n"
                     "  --label-case keep    they are two");
}

}  // namespace sang
