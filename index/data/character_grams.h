#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "index/data/dataset.h"

namespace sang {

struct Gram {
  TermHash hash;
  float count;
};

/// Every run of one to five characters in each of `words`, whose edges count as characters.
[[nodiscard]] std::vector<Gram> character_grams(std::span<const std::string_view> words);

/// Raw term counts, with each row's character n-grams as further columns. They have no spellings.
[[nodiscard]] Dataset with_character_grams(const Dataset& counts);

}  // namespace sang
