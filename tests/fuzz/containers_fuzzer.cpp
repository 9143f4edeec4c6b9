#include <cstddef>
#include <cstdint>
#include <string_view>

#include "ingest/containers/byte_stream.h"
#include "ingest/containers/container.h"
#include "sang/error.h"

// Archives, compression and WARC.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (!sang::is_container("", bytes.substr(0, sang::kHeadBytes))) return 0;
  const sang::ContainerContext context{.note = [](std::string_view) {}, .passed_over = [] {}};
  try {
    const auto reader = sang::open_container("", sang::source_of(bytes), context);
    for (sang::Member member; reader->next(member);) {
    }
  } catch (const sang::Error&) {
    return 0;
  }
  return 0;
}
