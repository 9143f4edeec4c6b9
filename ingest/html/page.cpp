#include "ingest/html/page.h"

#include "ingest/html/boilerplate.h"
#include "ingest/html/outline.h"

namespace sang {

Document read_html(std::string_view utf8) { return html::mark_boilerplate(html::scan_html(utf8)); }

}  // namespace sang
