#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The two ways in which browsers send values. What is malformed throws a usage `Error`.
namespace sang::server {

[[nodiscard]] std::string percent_decoded(std::string_view text);

/// The keys and values of `a=1&b=2`.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> query_pairs(std::string_view query);

struct FormPart {
  std::string name;
  std::optional<std::string> file_name;
  std::string_view bytes;
};

/// The parts of a multipart/form-data `body`. There may be `most` of them.
[[nodiscard]] std::vector<FormPart> form_parts(std::string_view content_type, std::string_view body,
                                               std::size_t most);

}  // namespace sang::server
