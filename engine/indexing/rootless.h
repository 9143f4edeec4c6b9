#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/indexing/scopes.h"

namespace sang {

/// The sources of documents that came from no file on disk. No folder gets these names.
inline constexpr std::string_view kPiped = "stdin";
inline constexpr std::string_view kUploaded = "uploaded";

/// Adds to `found` the scopes of pipes, texts and uploads, which go by a hash of their content.
class Rootless {
 public:
  Rootless(const Input& input, const std::optional<Labelling>& labelling, Scopes& found,
           const Context& context)
      : input_(input), labelling_(labelling), found_(found), context_(context) {}

  void add_pipe(const std::string& path, std::shared_ptr<OpenPipe> pipe);
  void add_text(const std::string& name, const std::string& bytes);
  void add_uploads();

 private:
  Source& rootless_source(std::string_view name);
  /// Null if the same bytes have come before.
  Scope* add_bytes(const std::string& name, std::string_view source, const std::string& bytes,
                   const std::optional<std::vector<std::string>>& labels);

  const Input& input_;
  const std::optional<Labelling>& labelling_;
  Scopes& found_;
  const Context& context_;
  std::map<std::string, std::size_t> in_memory_;  // The scope of each id.
};

}  // namespace sang
