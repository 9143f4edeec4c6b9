#pragma once

#include <optional>
#include <string>
#include <utility>

#include "engine/indexing/specimen.h"
#include "engine/indexing/survey.h"

namespace sang {

/// Keeps out of a database the documents that are of another kind than those in it.
class Admission {
 public:
  Admission(const Store& store, const Survey& survey, const Context& context);

  enum class Verdict { admitted, skipped, skipped_already };
  /// A file that the user named is refused with an `Error`. One odd file does not stop a whole
  /// folder or archive, and is skipped and named.
  [[nodiscard]] Verdict judge(const Item& item, const Pending& pending);

 private:
  const Context& context_;
  std::optional<Specimen> specimen_;
  bool is_settled_ = false;  // If not, the specimen's own file is to be read again.

  // All the records of a file are of one kind.
  std::optional<std::pair<std::size_t, std::string>> last_file_;
  bool admitted_last_ = true;
};

}  // namespace sang
