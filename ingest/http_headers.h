#pragma once

#include <string_view>

namespace sang {

/// A saved HTTP response, or just a body. The views point into the bytes that were split.
struct Response {
  std::string_view body;
  std::string_view charset;
  bool is_html = false;  ///< What the headers say, if there are any.
};

/// Takes HTTP headers off the front of `bytes`. The headers of a mail or news message stay.
[[nodiscard]] Response split_http_headers(std::string_view bytes);

}  // namespace sang
