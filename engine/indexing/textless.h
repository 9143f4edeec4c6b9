#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/document.h"
#include "sang/context.h"

namespace sang {

/// Whether `document`, which was read from `bytes`, is empty, or is a page with only a title.
[[nodiscard]] bool lacks_text(const Document& document, std::string_view bytes);

/// The documents that had no text, to be told of in one note.
class Textless {
 public:
  void add(std::string name);
  void tell(const Context& context) const;

 private:
  std::size_t count_ = 0;
  std::vector<std::string> first_names_;
};

}  // namespace sang
