#include "engine/merging/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "engine/indexing/specimen.h"
#include "engine/queries/stored_corpus.h"
#include "engine/sources/and_more.h"
#include "engine/sources/label_case.h"

namespace sang {
namespace {

DatabaseFolder with_documents(const std::filesystem::path& path) {
  if (std::error_code error; !std::filesystem::exists(path / kDatabaseMarker, error))
    throw Error(path.string() +
                " is not a sang database. Give the folders that `sang index` made.");
  DatabaseFolder folder = DatabaseFolder::existing(path);
  require_documents(folder);
  return folder;
}

void require_same_analysis(const MergeInput& first, const MergeInput& other) {
  const Analysis a = first.store().analysis();
  const Analysis b = other.store().analysis();
  if (a == b) return;
  const char* option = a.stopwords != b.stopwords ? "--stopwords"
                       : a.synonyms != b.synonyms ? "--synonyms"
                       : a.stemmer != b.stemmer   ? "--stemmer"
                                                  : "--whole-page";
  throw Error(fmt::format(
      "{} and {} have different analysis settings ({}), so their terms do not compare. `sang info` "
      "shows them; index one again with the other's.",
      first.name(), other.name(), option));
}

void require_one_kind(const std::list<MergeInput>& inputs) {
  std::optional<Specimen> first;
  for (const MergeInput& input : inputs) {
    const auto own = Specimen::find(input.store(), [](const Entry&) { return true; });
    if (!first) first = own;
    if (!own) continue;
    if (const std::string objection = first->objection_to(own->cells); !objection.empty())
      throw Error(fmt::format("cannot merge {}: {}. Keep them apart.", input.name(), objection));
  }
}

void add_sources(MergePlan& plan, const MergeInput& input, const Context& context) {
  for (const Source& source : input.store().sources()) {
    Source& joined = plan.sources.try_emplace(source.name, source).first->second;
    joined.labelling.insert(source.labelling.begin(), source.labelling.end());
    joined.keep_missing = joined.keep_missing || source.keep_missing;
    // Or else indexing the one folder again would put the other's documents out of use.
    if (joined.root == source.root || std::exchange(joined.keep_missing, true)) continue;
    context.note(fmt::format(
        "{} was read from both {} and {}. It now stands for the first, with --keep-missing.",
        source.name, joined.root, source.root));
  }
}

void add_label_rules(MergePlan& plan, const MergeInput& input, bool has_label_case) {
  const Renames before = plan.renames;
  for (const auto& [from, to] : input.store().renames()) {
    for (const auto& [known_from, known_to] : before) {
      if (from == known_from ? to == known_to : from != known_to && to != known_from) continue;
      if (before == input.store().renames()) continue;
      throw Error(fmt::format(
          R"({} has renamed "{}" to "{}", and another database "{}" to "{}". Make them agree with `sang label --rename`.)",
          input.name(), from, to, known_from, known_to));
    }
    plan.renames[from] = to;
  }
  const std::optional<LabelCase> own = input.store().label_case();
  if (has_label_case || !own) return;
  if (std::exchange(plan.label_case, own).value_or(*own) != *own) {
    throw Error::usage(
        "one database joins labels that differ in letter case, and another keeps them apart. Give "
        "--label-case join or keep.");
  }
}

// Leaves in `kept` what is known of a document that two databases have.
void join(MergePlan::Taken& kept, Entry entry, const MergeInput& input) {
  Entry& known = kept.entry;
  const auto conflict = [&](std::string_view what, std::string_view remedy) {
    return Error(fmt::format("the id {} has {} in {} than in {}. {}", entry.id, what, input.name(),
                             kept.from->name(), remedy));
  };
  const bool are_containers[]{known.state == Entry::State::container,
                              entry.state == Entry::State::container};
  known.stamp = 0;
  if (are_containers[0] && are_containers[1]) return;
  if (are_containers[0] != are_containers[1] ||
      (known.has_content() && entry.has_content() && known.content != entry.content)) {
    throw conflict("other content",
                   "If they are different documents, index each folder under a name of its own.");
  }
  if (known.given && entry.given ? known.given->labels != entry.given->labels
                                 : !known.given && !entry.given && !known.labels.empty() &&
                                       !entry.labels.empty() && known.labels != entry.labels) {
    throw conflict("another label", "Make them agree with `sang label`.");
  }
  if (!known.given) known.given = entry.given;
  if (known.labels.empty()) known.labels = entry.labels;
  if (known.has_content() && entry.in_use() && !known.in_use()) known.state = entry.state;
  if (!known.has_content() && entry.has_content()) kept = {std::move(entry), &input};
}

void count(MergePlan& plan) {
  CaseWatch watch;
  for (const auto& [id, taken] : plan.entries) {
    if (!taken.entry.in_use()) continue;
    ++plan.report.documents;
    const std::vector<std::string> labels = labels_in_force(taken.entry, plan.renames);
    plan.report.unlabeled += labels.empty() ? 1 : 0;
    for (const std::string& label : labels) {
      if (plan.report.labels[label]++ == 0 && !plan.label_case) watch.see(label);
    }
  }
}

}  // namespace

MergeInput::MergeInput(const std::filesystem::path& path, const Context& context)
    : folder(with_documents(path)), reader(folder, context) {}

MergePlan MergePlan::of(const std::list<MergeInput>& inputs, std::optional<LabelCase> label_case,
                        const Context& context) {
  require_one_kind(inputs);
  MergePlan plan{.analysis = inputs.front().store().analysis(), .label_case = label_case};
  std::set<std::string> returned;
  for (const MergeInput& input : inputs) {
    require_same_analysis(inputs.front(), input);
    add_sources(plan, input, context);
    add_label_rules(plan, input, label_case.has_value());
    input.store().scan("", [&](Entry&& entry) {
      context.throw_if_cancelled();
      entry.journal_key = 0;
      const auto [place, is_new] = plan.entries.try_emplace(entry.id);
      plan.report.shared += !is_new && entry.in_use() && place->second.entry.in_use() ? 1 : 0;
      if (is_new) {
        place->second = {std::move(entry), &input};
      } else {
        const bool was_removed = entry.state == Entry::State::removed ||
                                 place->second.entry.state == Entry::State::removed;
        join(place->second, std::move(entry), input);
        if (was_removed && place->second.entry.has_content()) returned.insert(place->first);
      }
    });
  }
  if (!returned.empty()) {
    context.note(
        fmt::format("{}{} had been removed from one database, but came from another. `sang remove` "
                    "takes them out again.",
                    *returned.begin(), and_more(returned.size() - 1)));
  }
  count(plan);
  return plan;
}

}  // namespace sang
