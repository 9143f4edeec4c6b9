#pragma once

#include <string>

#include "sang/association.h"
#include "sang/decision_tree.h"
#include "tools/json/writer.h"

namespace sang {

void write_json(std::string& out, const AssociationRule& rule);
void write_json(std::string& out, const DecisionTree& tree);
void write_json(std::string& out, const DecisionTree::Node& node);
void write_json(std::string& out, const DecisionTree::Rule& rule);
void write_json(std::string& out, const Condition& condition);

}  // namespace sang
