#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "engine/sources/label_case.h"
#include "index/store/store.h"
#include "sang/context.h"
#include "sang/results.h"

namespace sang {

/// Counts what became of each entry in one `index`, and tells the user.
class Tally {
 public:
  Tally(std::optional<LabelCase> label_case, Renames renames)
      : label_case(label_case), renames_(std::move(renames)) {}

  /// `same_answers` if nothing has changed that a query could show. Throws as `watch` does.
  void count(const Entry* before, const Entry& entry, bool same_answers);
  /// For a document that is in use, and as it was.
  void count_unchanged(const Entry& entry);
  /// Throws a usage `Error` if `label` differs from another only in case, and `label_case` is
  /// unset.
  void watch(const std::string& label);
  void note_if_label_lost(const Entry& entry, bool is_stored);
  [[nodiscard]] IndexReport close(const Context& context);

  IndexReport report;
  std::optional<LabelCase> label_case;
  std::vector<std::string> notes;  ///< Told by `close`.

 private:
  void count_labels(const Entry& entry);

  Renames renames_;
  CaseWatch case_watch_;
  std::size_t removed_ = 0;
  std::size_t unused_ = 0;  // Of the missing.
};

}  // namespace sang
