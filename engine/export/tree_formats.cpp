#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sang/decision_tree.h"

namespace sang {
namespace {

using Node = DecisionTree::Node;

std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
  return text;
}

// Such as "yes (5, 2 wrong)".
std::string outcome(const std::string& label, double rows, double errors) {
  const auto rounded = [](double count) { return std::round(count * 100) / 100; };
  return rounded(errors) > 0
             ? fmt::format("{} ({}, {} wrong)", label, rounded(rows), rounded(errors))
             : fmt::format("{} ({})", label, rounded(rows));
}

std::string outcome(const Node& node) { return outcome(node.label, node.rows, node.errors); }

// What a document lacks goes on at the same depth, as "else if" does. A tree of terms is mostly one
// long chain of those.
void add_lines(const DecisionTree& tree, const Node& parent, const std::string& indent,
               std::string& text) {
  for (const std::size_t position : parent.children) {
    const Node& node = tree.nodes[position];
    const std::string ending = node.children.empty() ? ": " + outcome(node) : "";
    text.append(indent).append(on_one_line(node.condition->text().append(ending))).append("\n");
    add_lines(tree, node, node.condition->kind == Condition::Kind::lacks ? indent : indent + "|   ",
              text);
  }
}

std::string as_text(const DecisionTree& tree) {
  if (tree.nodes.size() == 1) return on_one_line(outcome(tree.nodes[0])) + '\n';
  std::string text;
  add_lines(tree, tree.nodes.at(0), "", text);
  return text;
}

std::string quoted(const std::string& text) {
  return '"' +
         absl::StrReplaceAll(on_one_line(text), {{"\\", "\\\\"}, {"\"", "\\\""}, {"&", "&amp;"}}) +
         '"';
}

// The condition without its column, which the node above names.
std::string edge_text(Condition condition) {
  if (condition.kind == Condition::Kind::has) return "has";
  if (condition.kind == Condition::Kind::lacks) return "lacks";
  const bool has_two_ends = condition.above && condition.up_to;
  condition.column = has_two_ends ? "x" : "";
  return condition.text().substr(has_two_ends ? 0 : 1);
}

std::string as_graphviz(const DecisionTree& tree) {
  std::string text = "digraph tree {\n";
  for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
    const Node& node = tree.nodes[i];
    text += node.children.empty()
                ? fmt::format("  n{} [label={}, shape=box];\n", i, quoted(outcome(node)))
                : fmt::format("  n{} [label={}];\n", i,
                              quoted(tree.nodes[node.children[0]].condition->column));
    for (const std::size_t child : node.children)
      text += fmt::format("  n{} -> n{} [label={}];\n", i, child,
                          quoted(edge_text(*tree.nodes[child].condition)));
  }
  return text + "}\n";
}

std::string as_rules(const DecisionTree& tree) {
  std::string text;
  for (const DecisionTree::Rule& rule : tree.rules) {
    std::string line;
    for (const Condition& condition : rule.conditions)
      line += (line.empty() ? "if " : " and ") + condition.text();
    line += line.empty() ? "otherwise " : " then ";
    text += on_one_line(line + outcome(rule.label, rule.rows, rule.errors)) + '\n';
  }
  return text;
}

}  // namespace

std::string format_tree(const DecisionTree& tree, TreeFormat format) {
  if (format == TreeFormat::rules) return as_rules(tree);
  return format == TreeFormat::graphviz ? as_graphviz(tree) : as_text(tree);
}

}  // namespace sang
