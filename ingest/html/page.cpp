#include "ingest/html/page.h"

#include "ingest/html/outline.h"

namespace sang {

Document read_html(std::string_view utf8) { return html::scan_html(utf8).document; }

}  // namespace sang
