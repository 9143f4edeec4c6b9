#include "tools/json/rules.h"

#include <array>
#include <utility>

namespace sang {

void write_json(std::string& out, const AssociationRule& rule) {
  JsonObject(out)
      .add("if", rule.when)
      .add("then", rule.then)
      .add("count", rule.count)
      .add("support", rule.support)
      .add("confidence", rule.confidence)
      .add("lift", rule.lift);
}

void write_json(std::string& out, const DecisionTree& tree) {
  JsonObject object(out);
  object.add("algorithm", tree.algorithm).add("nodes", tree.nodes);
  if (!tree.rules.empty()) object.add("rules", tree.rules);
}

void write_json(std::string& out, const DecisionTree::Node& node) {
  JsonObject(out)
      .add("condition", node.condition)
      .add("label", node.label)
      .add("rows", node.rows)
      .add("errors", node.errors)
      .add("labels", node.labels)
      .add("children", node.children);
}

void write_json(std::string& out, const DecisionTree::Rule& rule) {
  JsonObject(out)
      .add("conditions", rule.conditions)
      .add("label", rule.label)
      .add("rows", rule.rows)
      .add("errors", rule.errors);
}

void write_json(std::string& out, const Condition& condition) {
  constexpr std::array<std::string_view, 4> kKinds{"one_of", "range", "has", "lacks"};
  JsonObject object(out);
  object.add("text", condition.text())
      .add("kind", kKinds[std::to_underlying(condition.kind)])
      .add("column", condition.column);
  if (condition.kind == Condition::Kind::one_of) object.add("categories", condition.categories);
  if (condition.kind == Condition::Kind::range)
    object.add("above", condition.above).add("up_to", condition.up_to);
}

}  // namespace sang
