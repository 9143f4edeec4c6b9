#include "classify/review/review.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "classify/classifier.h"
#include "engine/disk/store_reader.h"
#include "engine/queries/document_names.h"
#include "engine/queries/stored_corpus.h"
#include "engine/queries/stored_options.h"
#include "index/data/parallel.h"
#include "ingest/read.h"
#include "ingest/unicode.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::string excerpt_of(const Document& document, std::string_view title) {
  constexpr std::size_t kLongest = 240;
  std::string text;
  for (const Block& block : document.blocks) {
    if (text.size() > kLongest) break;
    if (block.boilerplate || block.field == Field::title || document.text_of(block) == title)
      continue;
    text.append(text.empty() ? "" : " ").append(truncated(document.text_of(block), kLongest + 4));
  }
  std::ranges::replace(text, '\n', ' ');
  return shortened(text, kLongest);
}

class Reviewer {
 public:
  Reviewer(const DatabaseFolder& folder, const ReviewOptions& options, const Context& context)
      : context_(context),
        recipe_(options.train ? *options.train : last_train_options(folder)),
        corpus_(StoredCorpus::load(folder, folder.lock(DatabaseFolder::Lock::shared, context),
                                   {.unlabeled = options.next > 0 || options.duplicates,
                                    .pairs = true,
                                    .views = recipe_.given.views},
                                   context)),
        names_(corpus_.record_ids, corpus_.sources) {}

  void find_next(std::size_t count) {
    const Dataset& counts = corpus_.counts;
    Dataset unchecked = counts;  // A label from a cluster is still worth asking for.
    for (std::size_t row = 0; row < counts.size(); ++row) {
      if (counts.is_guessed(row)) unchecked.labels[row].clear();
    }
    const std::vector<std::uint32_t> rows =
        worth_labelling(unchecked.without_unused_labels(), count, context_);
    if (rows.empty())
      return context_.note("nothing is left to label, but for empty documents and near copies.");
    // A model that had learned its own guesses at these rows would be sure of them.
    std::vector<std::uint32_t> others(counts.size());
    std::ranges::iota(others, 0);
    std::erase_if(others, [chosen = std::set(rows.begin(), rows.end())](std::uint32_t row) {
      return chosen.contains(row);
    });
    const Dataset training = counts.subset(others).without_unused_labels();
    std::optional<Classifier> classifier;
    if (training.label_names.size() >= 2)
      classifier = Classifier::train(training, recipe_, silent(context_));
    for (const std::uint32_t row : rows) {
      Finding& finding = add(Finding::Kind::next, row);
      if (!classifier) continue;
      const Prediction prediction = classifier->predict(counts, row, {.top = 1});
      finding.suggestion = prediction.label;
      finding.probability = prediction.probability;
    }
  }

  void find_errors() {
    const Dataset& counts = corpus_.counts;
    if (counts.label_names.size() < 2)
      return context_.note("labels can be checked once there are two.");
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < counts.size(); ++row) {
      if (!counts.labels[row].empty()) rows.push_back(row);
    }
    const std::vector<Doubt> doubts = doubtful_labels(counts.labeled(), recipe_, context_);
    if (doubts.empty()) context_.note("no label looks wrong.");
    for (const Doubt& doubt : doubts) {
      Finding& finding = add(Finding::Kind::error, rows[doubt.row]);
      finding.suggestion = counts.label_names[doubt.likelier];
      finding.probability = doubt.probability;
    }
  }

  void find_duplicates() {
    auto groups = near_copies(corpus_.counts, context_);
    if (groups.empty()) context_.note("there are no copies or near copies.");
    std::ranges::sort(groups, {}, [&](const auto& rows) {
      return std::tuple(!disagree(rows), -std::ssize(rows), rows.front());
    });
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const bool disagrees = disagree(groups[group]);
      for (const std::uint32_t row : groups[group]) {
        Finding& finding = add(Finding::Kind::duplicate, row);
        finding.group = group + 1;
        finding.disagrees = disagrees;
      }
    }
  }

  // No lock was held while they were sought, so a document may have changed or gone.
  std::vector<Finding> with_excerpts(const DatabaseFolder& folder) && {
    const StoreReader reader(folder, context_);
    const Store& store = reader.store();
    std::vector<Finding> kept;
    for (std::size_t i = 0; i < findings_.size(); ++i) {
      const std::optional<Entry> entry = store.entry(corpus_.entries[rows_[i]].id);
      if (!entry || !entry->in_use()) continue;
      Finding& finding = kept.emplace_back(std::move(findings_[i]));
      store.read_documents({&entry->row, 1}, [&](const Document& document) {
        finding.excerpt = excerpt_of(document, entry->title);
      });
    }
    return kept;
  }

 private:
  [[nodiscard]] bool disagree(const std::vector<std::uint32_t>& rows) const {
    std::set<std::vector<std::uint32_t>> labels{{}};
    for (const std::uint32_t row : rows) labels.insert(corpus_.counts.labels[row]);
    return labels.size() > 2;
  }

  Finding& add(Finding::Kind kind, std::uint32_t row) {
    const Entry& entry = corpus_.entries[row];
    Finding& finding = findings_.emplace_back(Finding{kind, names_.of(entry), entry.title});
    for (const std::uint32_t label : corpus_.counts.labels[row])
      finding.labels.push_back(corpus_.counts.label_names[label]);
    rows_.push_back(row);
    return finding;
  }

  const Context& context_;
  Recipe recipe_;
  StoredCorpus corpus_;
  DocumentNames names_;
  std::vector<Finding> findings_;
  std::vector<std::uint32_t> rows_;  // Of each finding.
};

}  // namespace

std::vector<Finding> Database::review(const ReviewOptions& options, const Context& context) const {
  constexpr std::size_t kMostNext = 2000;
  if (options.next > kMostNext)
    throw Error::usage("--next takes 2,000 at most. Smaller rounds teach more for each label.");
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  Reviewer reviewer(folder, options, context);
  if (options.next > 0) reviewer.find_next(options.next);
  if (options.errors) reviewer.find_errors();
  if (options.duplicates) reviewer.find_duplicates();
  return std::move(reviewer).with_excerpts(folder);
}

}  // namespace sang
