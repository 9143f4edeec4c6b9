#include "engine/shards/sharded_rows.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/shards/sums.h"

namespace sang::shards {
namespace {

// More would polish a part that the next round changes.
constexpr std::size_t kPassesInRound = 3;
// Rounds go on until one gains under this share of what all have.
constexpr float kTolerance = 0.005F;

std::vector<std::size_t> label_counts_of(const Census& census) {
  std::vector<std::size_t> counts;
  counts.reserve(census.labels.size());
  for (const auto& [name, label] : census.labels) counts.push_back(label.documents);
  return counts;
}

Dataset vectors_in(std::string_view piece) {
  ArchiveReader archive = reader_of(piece);
  Dataset labeled;
  for (const std::uint32_t label : archive.array<std::uint32_t>())
    labeled.labels.push_back({label});
  return labeled.with_rows(SparseMatrix::load(archive));
}

// A block travels as its weights and then its biases.
Array<float> flat(const LabelBlock& block, std::size_t more = 0) {
  const Array<float> values(block.weights().size() + kBlockLabels + more);
  std::ranges::copy(block.bias, std::ranges::copy(block.weights(), values.begin()).out);
  return values;
}

LabelBlock block_of(std::span<const float> values, std::size_t features, LabelRange range) {
  LabelBlock block(features, range.size);
  std::ranges::copy(values.first(block.weights().size()), block.weights().begin());
  std::ranges::copy(values.subspan(block.weights().size(), kBlockLabels), block.bias.begin());
  return block;
}

struct Round {
  LabelRange range;
  DualProblem problem;
  float reach;
  bool has_freedom;
};

}  // namespace

Pieces weigh_rows(Task& task) {
  const Dataset counts = Shard(task).gather(task.context).counts;
  const std::vector<std::string> names = task.request.texts();
  std::vector<std::uint32_t> labels;
  labels.reserve(counts.size());
  for (const auto& of_row : counts.labels)
    labels.push_back(std::ranges::lower_bound(names, counts.label_names[of_row[0]]) -
                     names.begin());
  return one_piece([&](ArchiveWriter& archive) {
    write_values<std::uint32_t>(archive, labels);
    Vocabulary::load(task.request).transform(counts, task.context).save(archive);
  });
}

ShardedRows::ShardedRows(const ShardedCorpus& corpus, const Census& census,
                         const Vocabulary& vocabulary)
    : Rows(corpus.size(), vocabulary.hashes.size(), label_counts_of(census)),
      driver_(corpus.driver()),
      vectors_(driver_.kept(corpus.map(weigh_rows, [&](ArchiveWriter& archive) {
        archive.texts(census.label_names());
        vocabulary.save(archive);
      }))) {}

Pieces tally_rows(Task& task) {
  const auto range = read_value<LabelRange>(task.request);
  const Array<double> sums =
      sum_by_label(vectors_in(task.inputs[0][0]), range, task.request.number<Counting>());
  return one_piece([&](ArchiveWriter& archive) { write_sparse<double>(archive, sums); });
}

Pieces add_tallies(Task& task) { return sum_of<double>(task.inputs[0]); }

Tally ShardedRows::tally(LabelRange range, Counting counting) const {
  ArchiveReader sums =
      driver_.fold(add_tallies, driver_.map(tally_rows, {vectors_}, [&](ArchiveWriter& archive) {
        write_value(archive, range);
        archive.number(counting);
      }));
  return tally_of(read_sparse<double>(sums), range);
}

// Gives what the shard's rows add to the weights, with the gain at the end, and then their duals.
Pieces ascend_rows(Task& task) {
  const Dataset data = vectors_in(task.inputs[0][0]);
  const auto round = read_value<Round>(task.request);
  const Array<const std::size_t> label_counts = task.request.array<std::size_t>();
  const Array<float> start = read_sparse<float>(task.request);
  LabelBlock weights = block_of(start, data.column_count, round.range);
  std::optional<LabelBlock> freedom;
  if (round.has_freedom)
    freedom = block_of(read_sparse<float>(task.request), data.column_count, round.range);
  const Array<Lanes> duals(data.size());
  if (task.inputs.size() > 1)
    std::ranges::copy(reader_of(task.inputs[1][1]).array<Lanes>(), duals.begin());

  const double gain = ascend_dual(
      data, round.problem,
      {round.range, weights, duals, label_counts, freedom ? &*freedom : nullptr, round.reach},
      task.context);
  const Array<float> change = flat(weights, 1);
  for (std::size_t i = 0; i < start.size(); ++i) change[i] = (change[i] - start[i]) / round.reach;
  change.back() = static_cast<float>(gain);
  Pieces pieces = one_piece([&](ArchiveWriter& archive) { write_sparse<float>(archive, change); });
  pieces.push_back({0, written([&](ArchiveWriter& archive) { archive.array<Lanes>(duals); })});
  return pieces;
}

Pieces add_changes(Task& task) { return sum_of<float>(task.inputs[0]); }

// Consensus ADMM, with each shard's part solved in
// the dual, so that all it must remember is its duals. Each round the shards start from one point
// and climb as one machine does. The consensus then moves towards the weights that all the duals
// give, and the next start lies as far again beyond it.
LabelBlock ShardedRows::solve(LabelRange range, const DualProblem& problem,
                              const LabelBlock* freedom, const Context& context) const {
  const auto shards = static_cast<float>(vectors_.count);
  // Terms that shards share want a reach near their number, and terms of their own want 1.
  Round round{range, problem, std::sqrt(shards), freedom != nullptr};
  round.problem.most_passes = std::min(problem.most_passes, kPassesInRound);
  const float pull = round.reach / (round.reach + shards);
  const Array<float> start = flat(LabelBlock(column_count(), range.size));
  const Array<float> consensus(start.size());
  Array<float> of_duals(start.size() + 1);  // The last is the gain of all the rounds.
  const Array<float> flat_freedom = freedom != nullptr ? flat(*freedom) : Array<float>();

  std::vector<Parts> inputs{vectors_};
  for (std::size_t number = 0; number < problem.most_passes; ++number) {
    context.progress("training", number, 0);
    const Parts climbed =
        driver_.kept(driver_.map(ascend_rows, inputs, [&](ArchiveWriter& archive) {
          write_value(archive, round);
          write_values<std::size_t>(archive, label_counts());
          write_sparse<float>(archive, start);
          if (round.has_freedom) write_sparse<float>(archive, flat_freedom);
        }));
    const float before = of_duals.back();
    ArchiveReader changes = driver_.fold(add_changes, driver_.firsts(climbed));
    add_sparse(changes, of_duals);
    if (inputs.size() > 1) driver_.release(inputs.back());
    inputs = {vectors_, climbed};
    for (std::size_t i = 0; i < start.size(); ++i) {
      const float move = pull * (of_duals[i] - consensus[i]);
      consensus[i] += move;
      start[i] = consensus[i] + move;
    }
    if (of_duals.back() - before <= kTolerance * of_duals.back()) break;
  }
  driver_.release(inputs.back());
  return block_of(consensus, column_count(), range);
}

}  // namespace sang::shards
