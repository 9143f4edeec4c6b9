#include "tools/json/results.h"

namespace sang {

void write_json(std::string& out, const Text& text) {
  JsonObject(out)
      .add("id", text.id)
      .add("title", text.title)
      .add("text", text.text)
      .add("encoding", text.encoding)
      .add("language", text.language.empty() ? std::nullopt : std::optional(text.language))
      .add("terms", text.terms);
}

void write_json(std::string& out, const IndexReport& report) {
  JsonObject object(out);
  object.add("added", report.added)
      .add("updated", report.updated)
      .add("unchanged", report.unchanged)
      .add("missing", report.missing)
      .add("skipped", report.skipped)
      .add("passed_over", report.passed_over)
      .add("labels", report.labels)
      .add("unlabeled", report.unlabeled);
  if (!report.ids.empty()) object.add("ids", report.ids);
}

void write_json(std::string& out, const MergeReport& report) {
  JsonObject(out)
      .add("documents", report.documents)
      .add("shared", report.shared)
      .add("labels", report.labels)
      .add("unlabeled", report.unlabeled);
}

void write_json(std::string& out, const LabelReport& report) {
  JsonObject(out)
      .add("changed", report.changed)
      .add("unchanged", report.unchanged)
      .add("skipped", report.skipped)
      .add("change", report.change);
}

void write_json(std::string& out, const Info& info) { write_json(out, InfoWithColumns{info, {}}); }

void write_json(std::string& out, const InfoWithColumns& both) {
  const Info& info = both.info;
  JsonObject(out)
      .add("documents", info.documents)
      .add("labeled", info.labeled)
      .add("missing", info.missing)
      .add("labels", info.labels)
      .add("features", info.features)
      .add("sources", info.sources)
      .add("settings", info.settings)
      .add("commonest", info.commonest)
      .add("columns", both.columns);
}

void write_json(std::string& out, const TermCount& count) {
  JsonObject(out).add("term", count.term).add("documents", count.documents);
}

void write_json(std::string& out, const TrainReport& report) {
  JsonObject(out)
      .add("learner", report.learner)
      .add("documents", report.documents)
      .add("labels", report.labels)
      .add("features", report.features)
      .add("seconds", report.seconds)
      .add("picked", report.picked)
      .add("held_out_accuracy", report.held_out_accuracy)
      .add("unlabeled", report.unlabeled)
      .add("semi", report.semi)
      .add("accuracy_without_unlabeled", report.accuracy_without_unlabeled)
      .add("accuracy_with_unlabeled", report.accuracy_with_unlabeled);
}

void write_json(std::string& out, const Prediction& prediction) {
  JsonObject object(out);
  object.add("id", prediction.id)
      .add("label", prediction.label)
      .add("probability", prediction.probability)
      .add("unfamiliar", prediction.unfamiliar)
      .add("familiarity", prediction.familiarity)
      .add("labels", prediction.labels);
  if (prediction.line) object.add("line", prediction.line);
  if (prediction.assigned) object.add("assigned", prediction.assigned);
  if (prediction.explanation) object.add("explanation", prediction.explanation);
}

void write_json(std::string& out, const Explanation& explanation) {
  JsonObject(out).add("for", explanation.in_favor).add("against", explanation.against);
}

void write_json(std::string& out, const WeightedTerm& term) {
  JsonObject(out).add("term", term.term).add("weight", term.weight);
}

void write_json(std::string& out, const RankedLabel& label) {
  JsonObject(out).add("label", label.label).add("probability", label.probability);
}

void write_json(std::string& out, const LearnerInfo& learner) {
  JsonObject(out)
      .add("name", learner.name)
      .add("summary", learner.summary)
      .add("settings", learner.settings);
}

void write_json(std::string& out, const LearnerInfo::Setting& setting) {
  JsonObject(out)
      .add("name", setting.name)
      .add("default", setting.default_value)
      .add("meaning", setting.meaning);
}

void write_json(std::string& out, const FoundMatch& found) {
  JsonObject(out)
      .add("query", found.query)
      .add("id", found.match.id)
      .add("title", found.match.title)
      .add("label", found.match.label)
      .add(found.metric.kind == Metric::Kind::cosine ? "score" : "distance", found.match.value)
      .add("terms", found.match.terms);
}

}  // namespace sang
