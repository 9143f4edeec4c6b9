#include "engine/evaluation/test_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/sources/analyzing.h"
#include "engine/sources/label_case.h"

namespace sang {
namespace {

// What the classifiers made of one document.
struct Answers {
  std::string title;
  bool repeats_training = false;
  std::vector<Verdict> verdicts;
  std::vector<double> seconds;
};

// In the model's spelling, where it has one that differs only in letter case.
std::vector<std::string> true_labels(const Item& item, const std::vector<std::string>& known) {
  std::vector<std::string> labels = item.labels({}, item.file.path_below());
  for (std::string& label : labels) {
    if (std::ranges::binary_search(known, label)) continue;
    if (const auto found = std::ranges::find(known, folded_label(label), folded_label);
        found != known.end())
      label = *found;
  }
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

void check_labels(const std::vector<Verdict>& verdicts, const std::vector<std::string>& known,
                  Notes& notes) {
  if (verdicts.empty()) {
    throw Error(
        "no test document has a label. Put each topic's documents in its own subfolder, or give "
        "--label-field.");
  }
  const auto is_known = [&](const auto& label) { return std::ranges::binary_search(known, label); };
  std::set<std::string> unknown;
  std::size_t hopeless = 0;
  for (const Verdict& verdict : verdicts) {
    if (std::ranges::any_of(verdict.true_labels, is_known)) continue;
    unknown.insert(verdict.true_labels.begin(), verdict.true_labels.end());
    ++hopeless;
  }
  if (hopeless == 0) return;
  const std::string names = some_of({unknown.begin(), unknown.end()});
  if (hopeless == verdicts.size()) {
    throw Error("the model knows none of the test labels (" + names +
                "). Give --test the folder that holds a folder for each label.");
  }
  notes.add(fmt::format(
      "{} test documents have labels that the model never saw ({}), and count as wrong.", hopeless,
      names));
}

}  // namespace

std::vector<Trial> try_on_test_set(const std::vector<Unread>& files,
                                   std::span<const Classifier> classifiers,
                                   const Evidence& evidence, Notes& notes, const Context& context) {
  const std::vector<std::string>& known = evidence.corpus.counts.label_names;
  const auto ask = [&](const Item&, const Document& document, Analyzer& analyzer) {
    const HashVector& terms = analyzer.analyze(document);
    Answers answers{
        title_of(document),
        !terms.hashes.empty() && std::ranges::binary_search(evidence.signatures, signature(terms))};
    for (const Classifier& classifier : classifiers) {
      const Stopwatch classifying;
      answers.verdicts.push_back(verdict_of(classifier.predict(terms, {.top = 1})));
      answers.seconds.push_back(classifying.seconds());
    }
    return answers;
  };

  std::vector<Trial> trials;
  for (const Classifier& classifier : classifiers) trials.push_back({classifier.learner()});
  std::size_t unlabeled = 0;
  std::size_t repeats = 0;
  const auto record = [&](const Item& item, const Answers& answers) {
    const std::vector<std::string> labels = true_labels(item, known);
    if (labels.empty()) {
      ++unlabeled;
      return;
    }
    repeats += answers.repeats_training ? 1 : 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      Verdict& verdict = trials[i].verdicts.emplace_back(answers.verdicts[i]);
      verdict.id = item.id();
      verdict.title = answers.title;
      verdict.true_labels = labels;
      trials[i].classify_seconds += answers.seconds[i];
    }
  };
  const std::vector<Heading> headings = classifiers.front().headings();
  AnalyzerPool analyzers(evidence.corpus.analysis);
  analyze_all<Answers>(files, analyzers, "classifying", ask, record, context,
                       /*wants_labels=*/true, &headings);

  check_labels(trials.front().verdicts, known, notes);
  if (unlabeled > 0)
    notes.add(fmt::format("left out {} test documents that have no label.", unlabeled));
  if (repeats > 0) {
    notes.add(
        fmt::format("{} of the {} test documents repeat training ones, which flatters the score.",
                    repeats, trials.front().verdicts.size()));
  }
  return trials;
}

}  // namespace sang
