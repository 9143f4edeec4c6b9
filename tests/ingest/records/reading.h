#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/containers/byte_stream.h"
#include "ingest/records/records.h"

namespace sang::test {

using Strings = std::vector<std::string>;

/// A record as "#id ^title @url [label][label] text", or "line: damage".
inline std::string shown(const Member& member) {
  if (!member.damage.empty()) return std::to_string(member.line) + ": " + member.damage;
  std::string all;
  if (!member.id.empty()) all += "#" + member.id + " ";
  if (!member.title.empty()) all += "^" + member.title + " ";
  if (!member.url.empty()) all += "@" + member.url + " ";
  for (const std::string& label : member.labels.value_or(Strings())) all += "[" + label + "]";
  return all + member.bytes;
}

inline Strings read_all(std::string_view name, const ReadBytes& read,
                        const ContainerContext& context = {}) {
  const auto reader = open_records(name, read, context);
  Strings all;
  for (Member member; reader->next(member);) all.push_back(shown(member));
  return all;
}

/// The records of a file, which comes `step` bytes at a time.
inline Strings read_all(std::string_view name, std::string_view bytes,
                        const ContainerContext& context = {}, std::size_t step = 1 << 20) {
  if (!is_records(name, bytes.substr(0, kHeadBytes), context.fields)) return {"not records"};
  const ReadBytes whole = source_of(bytes);
  return read_all(
      name, [&](char* buffer, std::size_t size) { return whole(buffer, std::min(size, step)); },
      context);
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace sang::test
