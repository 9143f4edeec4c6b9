#pragma once

#include <optional>
#include <vector>

#include "classify/tables/discretize.h"
#include "classify/trees/options.h"
#include "classify/trees/term_tests.h"

namespace sang::trees {

/// Chooses a node's test, which is where the algorithms differ as they grow. Immutable.
class Splitter {
 public:
  /// `root` has all the cases of `data`. The arguments must outlive this.
  Splitter(const Dataset& data, const Columns& columns, const Sample& root, const Options& options,
           const Context& context);

  /// Nothing, if the node should be a leaf.
  [[nodiscard]] std::optional<Split> choose(const Sample& sample, const Context& context) const;

 private:
  /// One column's best test. `merit` is the algorithm's own measure; for C4.5, the gain.
  struct Candidate {
    Split split;
    double merit = 0;
    double ratio = 0;
    bool is_possible = false;
  };

  [[nodiscard]] bool is_category(std::size_t column) const;
  [[nodiscard]] bool has_many_values(std::size_t column) const;
  [[nodiscard]] Candidate for_number(const Sample& sample, const ValueList& list) const;
  [[nodiscard]] Candidate for_category(const Sample& sample, const ValueList& list) const;
  [[nodiscard]] Candidate for_deciles(const Sample& sample, const ValueList& list) const;
  void add_terms(const Sample& sample, std::vector<Candidate>& candidates) const;
  [[nodiscard]] const Candidate* by_ratio(const std::vector<Candidate>& candidates) const;
  [[nodiscard]] float seen_value_up_to(float threshold, std::size_t column) const;

  const Dataset& data_;
  const Sample& root_;
  Options options_;
  TermTests terms_;
  Entropy entropy_;
  std::optional<Discretizer> deciles_;
  bool all_have_many_values_ = true;
};

}  // namespace sang::trees
