#pragma once

#include <string>
#include <vector>

#include "index/data/dataset.h"
#include "sang/context.h"
#include "sang/evaluation.h"

namespace sang {

/// What bears on an evaluation's figures. Each is told at once, and kept for the result.
class Notes {
 public:
  explicit Notes(const Context& context) : context_(context) {}

  void add(std::string note) { context_.note(all_.emplace_back(std::move(note))); }
  [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

 private:
  const Context& context_;
  std::vector<std::string> all_;
};

/// The first few of `names`, for a message.
[[nodiscard]] std::string some_of(const std::vector<std::string>& names);

/// Tells that `given` options start from the defaults, if the `last` training did not.
void note_fresh_options(const TrainOptions& given, const TrainOptions& last, Notes& notes);

/// Tells why no document got a label, if none did.
void note_all_unclassified(const Evaluation& evaluation, Notes& notes);

/// Tells of terms that give a label away.
void note_giveaways(const Dataset& counts, Notes& notes);

}  // namespace sang
