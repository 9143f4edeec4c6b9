#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "ingest/formats/docx.h"
#include "ingest/formats/markdown.h"
#include "ingest/formats/mhtml.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace {

// The XML of a .docx is given bare, since few mutations would get past a zip file's checksum.
sang::Document read_any(const std::string& bytes) {
  if (bytes.starts_with("<w:")) {
    return sang::read_docx({.body = bytes, .styles = bytes, .properties = bytes});
  }
  if (sang::is_mhtml(bytes)) return sang::read_mhtml(bytes);
  return sang::read_markdown(sang::to_valid_utf8(bytes));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    if (!sang::is_utf8(read_any({reinterpret_cast<const char*>(data), size}).text)) std::abort();
  } catch (const sang::Error&) {
    return 0;
  }
  return 0;
}
