#include "engine/evaluation/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace sang {
namespace {

constexpr std::size_t kUsualFolds = 10;
// Each trains a model, and beyond this the estimate is no better.
constexpr std::size_t kMostFolds = 1000;

void check_sites(std::span<const std::string> sites, Grouping grouping, Notes& notes) {
  const bool by_host = grouping == Grouping::host;
  const char* lack = by_host ? "no URL" : "no folder below their label's";
  const std::size_t without = std::ranges::count(sites, "");
  if (without == sites.size()) {
    throw Error(
        fmt::format("the documents have {}, so there are no sites to keep together. {}", lack,
                    by_host ? "If each site has a folder, use --group folder."
                            : "Lay them out as LABEL/SITE/page.html, or use --group host."));
  }
  if (without > 0)
    notes.add(fmt::format("{} documents have {}, and belong to no site.", without, lack));
}

void note_joined_sites(std::span<const std::string> sites, std::span<const std::uint32_t> groups,
                       Notes& notes) {
  std::map<std::uint32_t, std::set<std::string>> sites_of_group;
  for (std::size_t row = 0; row < sites.size(); ++row) {
    if (!sites[row].empty()) sites_of_group[groups[row]].insert(sites[row]);
  }
  std::vector<std::string> joined;
  for (const auto& [group, names] : sites_of_group) {
    if (names.size() > 1) joined.append_range(names);
  }
  if (!joined.empty())
    notes.add("sites that have a document in common count as one: " + some_of(joined) + ".");
}

void note_small_labels(const Dataset& data, std::size_t folds, Notes& notes) {
  const std::vector<std::size_t> sizes = data.label_counts();
  std::vector<std::string> small;
  for (std::size_t label = 0; label < sizes.size(); ++label) {
    if (sizes[label] < folds) small.push_back(data.label_names[label]);
  }
  if (small.empty()) return;
  notes.add(fmt::format("labels with fewer documents than the {} folds have rough figures: {}.",
                        folds, some_of(small)));
}

void note_unlearned_labels(const Dataset& data, std::span<const Partition> partitions,
                           Notes& notes) {
  if (partitions.size() < 2) return;
  std::vector<std::string> unlearned;
  for (const Partition& partition : partitions) {
    const std::vector<std::size_t> tested = data.subset(partition.test).label_counts();
    const std::vector<std::size_t> learned = data.subset(partition.train).label_counts();
    for (std::size_t label = 0; label < tested.size(); ++label) {
      if (tested[label] > 0 && learned[label] == 0) unlearned.push_back(data.label_names[label]);
    }
  }
  if (unlearned.empty()) return;
  std::ranges::sort(unlearned);
  notes.add("labels that lie wholly in one fold are never learned when they are tested: " +
            some_of(unlearned) + ".");
}

std::vector<Partition> partitions_of(const Dataset& data, std::span<const std::string> sites,
                                     const EvaluateOptions& options, Notes& notes) {
  if (options.on_train) {
    notes.add(
        "the model is tested on the documents that it learned from, which flatters it. Without "
        "--on-train, the score is what to expect of new ones.");
    return {whole_partition(data)};
  }
  if (options.group) check_sites(sites, *options.group, notes);
  const std::vector<std::uint32_t> groups = site_groups(data, sites);
  note_joined_sites(sites, groups, notes);
  const std::size_t units = group_count(groups);
  const char* unit = options.group ? "sites" : "distinct documents";
  const auto too_few = [&] {
    return Error(fmt::format("there are too few {} ({}) to hold any out. Index more{}.", unit,
                             units, options.group ? ", or leave out --group" : ""));
  };
  if (options.split) {
    Partition partition = split_partition(data, groups, *options.split);
    if (partition.test.empty()) throw too_few();
    notes.add(fmt::format("training on {} documents and testing on {}.", partition.train.size(),
                          partition.test.size()));
    return {std::move(partition)};
  }

  if (units < 2) throw too_few();
  const std::size_t asked = options.folds.value_or(kUsualFolds);
  const std::size_t folds = std::min(asked, units);
  if (folds < asked)
    notes.add(fmt::format("there are only {0} {1}, and so {0} folds.", folds, unit));
  note_small_labels(data, folds, notes);
  return fold_partitions(data, groups, folds);
}

}  // namespace

void check(const EvaluateOptions& options) {
  if (std::ranges::count(std::array{options.folds.has_value(), options.test.has_value(),
                                    options.split.has_value(), options.on_train},
                         true) > 1) {
    throw Error::usage("give only one of --folds, --test, --split and --on-train.");
  }
  if (options.group && (options.test || options.on_train))
    throw Error::usage(
        "--group shapes folds or a split. It does not go with --test or --on-train.");
  if (options.folds && (*options.folds < 2 || *options.folds > kMostFolds))
    throw Error::usage(fmt::format("--folds takes a number from 2 to {}.", kMostFolds));
  if (options.split && !(*options.split >= 1 && *options.split < 100))
    throw Error::usage("--split takes the percentage to train on, from 1 to 99, such as 80.");
}

std::string method_of(const EvaluateOptions& options) {
  if (options.test) return "test";
  if (options.split) return "split";
  return options.on_train ? "on-train" : "folds";
}

std::vector<Partition> plan_partitions(const Evidence& evidence, const EvaluateOptions& options,
                                       Notes& notes) {
  const Dataset& data = evidence.corpus.counts;
  std::vector<std::uint32_t> scored;
  std::vector<std::uint32_t> clustered;
  std::vector<std::string> sites;
  for (std::uint32_t row = 0; row < data.size(); ++row) {
    if (evidence.corpus.counts.is_guessed(row)) {
      clustered.push_back(row);
    } else {
      scored.push_back(row);
      if (options.group) sites.push_back(evidence.sites[row]);
    }
  }
  if (scored.empty()) {
    throw Error(
        "every label comes from a cluster, so there is no truth to score against. Label some "
        "documents yourself with `sang label LABEL ID`, or give --test.");
  }
  if (!clustered.empty()) {
    notes.add(fmt::format("labels from a cluster ({}) are learned from, but not scored.",
                          clustered.size()));
  }

  std::vector<Partition> partitions =
      partitions_of(data.subset(scored).without_unused_labels(), sites, options, notes);
  const std::vector<std::uint32_t> groups = site_groups(data, evidence.sites);
  for (Partition& partition : partitions) {
    std::vector<bool> is_tested(data.size());
    for (std::uint32_t& row : partition.train) row = scored[row];
    for (std::uint32_t& row : partition.test) {
      row = scored[row];
      is_tested[groups[row]] = true;
    }
    for (const std::uint32_t row : clustered) {
      if (options.on_train || !is_tested[groups[row]]) partition.train.push_back(row);
    }
    std::ranges::sort(partition.train);
  }
  note_unlearned_labels(data, partitions, notes);
  return partitions;
}

}  // namespace sang
