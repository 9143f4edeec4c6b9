#pragma once

#include <string>

#include "sang/labels.h"
#include "sang/options.h"
#include "sang/results.h"
#include "sang/review.h"
#include "tools/json/columns.h"
#include "tools/json/writer.h"

// The one mapping of results to JSON, for every interface.
namespace sang {

void write_json(std::string& out, const Text& text);
void write_json(std::string& out, const IndexReport& report);
void write_json(std::string& out, const MergeReport& report);
void write_json(std::string& out, const LabelReport& report);
void write_json(std::string& out, const Info& info);
void write_json(std::string& out, const TermCount& count);
void write_json(std::string& out, const TrainReport& report);
void write_json(std::string& out, const Prediction& prediction);
void write_json(std::string& out, const Finding& finding);
void write_json(std::string& out, const Explanation& explanation);
void write_json(std::string& out, const WeightedTerm& term);
void write_json(std::string& out, const RankedLabel& label);
void write_json(std::string& out, const LearnerInfo& learner);
void write_json(std::string& out, const LearnerInfo::Setting& setting);

/// What `info` says of a database, and of its table if it has one.
struct InfoWithColumns {
  const Info& info;
  const std::vector<ColumnSummary>& columns;
};
void write_json(std::string& out, const InfoWithColumns& both);

/// One neighbour, with what it was found for.
struct FoundMatch {
  const std::string& query;
  const Match& match;
  Metric metric;
};
void write_json(std::string& out, const FoundMatch& found);

}  // namespace sang
