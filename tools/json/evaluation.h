#pragma once

#include <cstddef>
#include <string>

#include "sang/evaluation.h"
#include "tools/json/writer.h"

namespace sang {

/// An evaluation, and how much of it to write.
struct ShownEvaluation {
  const Evaluation& evaluation;
  std::size_t mistakes = 0;  ///< How many to list at most, surest first.
  bool predictions = false;  ///< Whether to list every document.
  bool empty_cells = true;   ///< Whether the confusion matrix has its zeros.
};

void write_json(std::string& out, const ShownEvaluation& shown);
void write_json(std::string& out, const LabelScores& scores);
void write_json(std::string& out, const ReliabilityPoint& point);
void write_json(std::string& out, const CoveragePoint& point);
void write_json(std::string& out, const Verdict& verdict);

}  // namespace sang
