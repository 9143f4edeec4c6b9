#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "ingest/containers/byte_stream.h"
#include "ingest/records/records.h"
#include "ingest/unicode.h"
#include "sang/error.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const sang::ContainerContext context;
  for (const std::string_view name : {"a.csv", "a.jsonl", ""}) {
    if (!sang::is_records(name, bytes.substr(0, sang::kHeadBytes))) continue;
    try {
      const auto reader = sang::open_records(name, sang::source_of(bytes), context);
      for (sang::Member member; reader->next(member);) {
        if (!sang::is_utf8(member.bytes) || !sang::is_utf8(member.id)) std::abort();
      }
    } catch (const sang::Error&) {
      continue;
    }
  }
  return 0;
}
