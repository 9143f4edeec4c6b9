#include "engine/sources/label_case.h"

#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {

std::map<std::string, std::string> join_by_case(const std::map<std::string, std::size_t>& counts) {
  std::map<std::string, const std::pair<const std::string, std::size_t>*> commonest;
  for (const auto& each : counts) {
    auto& best = commonest[folded(each.first)];
    if (best == nullptr || each.second > best->second) best = &each;
  }
  std::map<std::string, std::string> joined;
  for (const auto& [label, count] : counts) joined[label] = commonest[folded(label)]->first;
  return joined;
}

void CaseWatch::see(const std::string& label) {
  const std::string& first = by_folded_.try_emplace(folded(label), label).first->second;
  if (first == label) return;
  throw Error::usage("the labels \"" + first + "\" and \"" + label +
                     "\" differ only in letter case. Run this again with one of:\n"
                     "  --label-case join    they are one label, spelled the commoner way\n"
                     "  --label-case keep    they are two");
}

}  // namespace sang
