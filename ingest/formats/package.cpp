#include "ingest/formats/package.h"

#include <algorithm>
#include <array>
#include <string>

#include "ingest/containers/archive.h"
#include "ingest/formats/docx.h"
#include "ingest/formats/file_name.h"
#include "ingest/read.h"
#include "sang/error.h"

namespace sang {
namespace {

std::string* part_at(std::string_view path, DocxParts& parts) {
  // Word on the web gives the second name.
  if (path == "word/document.xml" || path == "word/document2.xml") return &parts.body;
  if (path == "word/footnotes.xml") return &parts.footnotes;
  if (path == "word/endnotes.xml") return &parts.endnotes;
  if (path == "word/styles.xml") return &parts.styles;
  return path == "docProps/core.xml" ? &parts.properties : nullptr;
}

// Why a package with this entry is not read, if the entry tells.
const char* refusal_for(std::string_view path) {
  if (path.starts_with("xl/")) return "it is an Excel workbook. Save it as CSV.";
  if (path.starts_with("ppt/")) return "it is a PowerPoint presentation. Save it as PDF.";
  if (path == "content.xml") return "it is an OpenDocument file. Save it as .docx, PDF or CSV.";
  if (path == "META-INF/container.xml") return "it is an EPUB book. Unzip it to read its pages.";
  if (path.ends_with(".iwa")) return "it is an iWork file. Export it as .docx, PDF or CSV.";
  return nullptr;
}

}  // namespace

bool is_package(std::string_view name, std::string_view head) {
  if (has_extension(name, {".docx", ".docm", ".dotx", ".xlsx", ".xlsm", ".pptx", ".odt", ".ods",
                           ".odp", ".epub", ".pages", ".numbers", ".key"})) {
    return true;
  }
  // Offsets in a zip file's local header. No name that is looked for needs its length's high byte.
  constexpr std::size_t kNameLength = 26;
  constexpr std::size_t kName = 30;
  if (head.size() < kName) return false;
  const std::string_view first = head.substr(kName, static_cast<unsigned char>(head[kNameLength]));
  if (first == "[Content_Types].xml" || first == "mimetype") return true;
  if (first.starts_with("_rels/") || first.starts_with("docProps/")) return true;
  // These could be labels too, so what is in them counts.
  constexpr std::array kFolders{"word/", "xl/", "ppt/", "customXml/"};
  return has_extension(first, {".xml", ".rels"}) &&
         std::ranges::any_of(kFolders, [&](const char* f) { return first.starts_with(f); });
}

Document read_package(std::string_view bytes) {
  DocxParts parts;
  const char* refusal = "it is a zip archive, not one document";
  std::size_t unpacked = 0;
  Archive archive(bytes);
  while (const std::optional<ArchiveEntry> entry = archive.next_entry()) {
    if (std::string* part = part_at(entry->path, parts)) {
      check_document_size(unpacked + entry->size.value_or(0));
      ByteStream(archive.contents()).take_document(*part);
      unpacked += part->size();
    } else if (const char* cause = refusal_for(entry->path)) {
      refusal = cause;
    }
  }
  if (parts.body.empty()) throw Error(refusal);
  return read_docx(std::move(parts));
}

}  // namespace sang
