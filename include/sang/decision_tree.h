#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sang {

/// What a row must have to go down a branch, or to meet a rule.
struct Condition {
  enum class Kind {
    one_of,  ///< The column's value is among `categories`.
    range,   ///< It is over `above` and at most `up_to`, where they are set.
    has,     ///< `column` is a term, and the document has it.
    lacks,
  };

  Kind kind = Kind::one_of;
  std::string column;
  std::vector<std::string> categories;
  std::optional<double> above;
  std::optional<double> up_to;

  /// Such as `outlook = sunny`, `humidity <= 75` or `has "goal"`.
  [[nodiscard]] std::string text() const;
};

/// What the `tree` learner has learned.
struct DecisionTree {
  struct Node {
    std::optional<Condition> condition;  ///< What leads here from the parent. The root has none.
    std::string label;                   ///< The commonest.
    /// The training rows that get here. One that lacks a tested value is shared among the branches.
    double rows = 0;
    double errors = 0;  ///< Those with another label.
    std::map<std::string, double> labels;
    std::vector<std::size_t> children;  ///< Positions in `nodes`. A leaf has none.
  };

  struct Rule {
    std::vector<Condition> conditions;  ///< All must hold. The last rule has none.
    std::string label;
    std::size_t rows = 0;  ///< The training rows that meet it and no earlier rule.
    std::size_t errors = 0;
  };

  std::string algorithm;
  std::vector<Node> nodes;  ///< Depth first, from the root.
  std::vector<Rule> rules;  ///< If they were asked for. The first that a row meets decides.
};

enum class TreeFormat {
  text,      ///< Indented.
  graphviz,  ///< For `dot`.
  rules,     ///< If-then rules, simplified and ordered as C4.5 does.
};

/// Control characters in names become spaces.
[[nodiscard]] std::string format_tree(const DecisionTree& tree, TreeFormat format);

}  // namespace sang
