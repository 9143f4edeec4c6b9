#pragma once

#include <string>

#include "ingest/document.h"

namespace sang {

/// The XML files of a Word document. All but the body may be empty.
struct DocxParts {
  std::string body;
  std::string footnotes;
  std::string endnotes;
  std::string styles;
  std::string properties;
};

/// A block for each paragraph, with tracked changes accepted. Throws `Error` if the XML is damaged.
[[nodiscard]] Document read_docx(DocxParts parts);

}  // namespace sang
