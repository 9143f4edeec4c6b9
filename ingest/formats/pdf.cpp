#include "ingest/formats/pdf.h"

#include "ingest/formats/child_process.h"
#include "ingest/formats/file_name.h"
#include "ingest/plain_text.h"
#include "ingest/read.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {

bool is_pdf(std::string_view name, std::string_view bytes) {
  constexpr std::string_view kSignature = "%PDF-";
  // Viewers allow this much before it. Text may quote it there too, so then the name must agree.
  constexpr std::size_t kLeeway = 1024;
  return bytes.starts_with(kSignature) || (has_extension(uncompressed_name(name), {".pdf"}) &&
                                           bytes.substr(0, kLeeway).contains(kSignature));
}

// Poppler is under the GPL, so it is run rather than linked, which also contains its crashes.
Document read_pdf(std::string_view bytes) {
  // A book takes a few seconds.
  constexpr ChildLimits kLimits{std::chrono::seconds(60), kMaxDocumentBytes};
  const ChildResult result =
      run_child({"pdftotext", "-q", "-enc", "UTF-8", "-nopgbrk", "-", "-"}, bytes, kLimits);
  check_document_size(result.output.size());
  using End = ChildResult::End;
  if (result.end == End::not_found) {
    throw Error("it is a PDF, and pdftotext is not installed. Install the package poppler-utils.");
  }
  if (result.end == End::out_of_time) throw Error("pdftotext did not finish it in 60 seconds");
  if (result.end != End::succeeded) {
    throw Error(bytes.contains("/Encrypt")
                    ? "it is an encrypted PDF. Save a copy without the password."
                    : "it is a damaged PDF, which pdftotext cannot read");
  }
  Document document = read_plain_text(to_valid_utf8(result.output));
  if (document.blocks.empty()) {
    throw Error("it is a PDF with no text, perhaps a scan. Run OCR on it first.");
  }
  document.encoding = "UTF-8";
  return document;
}

}  // namespace sang
