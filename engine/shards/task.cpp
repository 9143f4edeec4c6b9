#include "engine/shards/task.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sang/sang.h"

namespace sang::shards {
namespace {

// The most pieces, each as large as a model, that one machine combines.
constexpr std::size_t kFanIn = 8;

Pieces pass_first_up(Task& task) { return {{task.part / kFanIn, std::string(task.inputs[0][0])}}; }

constexpr std::array kSteps{
    pass_first_up, take_census,   add_censuses, deal_documents,     survey_terms, add_syllables,
    ask_ranks,     answer_ranks,  draw_sample,  rehearse_on_sample, count_terms,  add_terms,
    choose_terms,  weigh_rows,    tally_rows,   add_tallies,        ascend_rows,  add_changes,
    index_rows,    weigh_queries, search_rows,  merge_neighbors};

std::string task_of(Step step, const Writing& request) {
  return written([&](ArchiveWriter& archive) {
    archive.text(version());
    archive.number<std::uint64_t>(std::ranges::find(kSteps, step) - kSteps.begin());
    if (request) request(archive);
  });
}

}  // namespace

std::string written(const Writing& write) {
  std::string bytes;
  ArchiveWriter archive([&](std::string_view more) { bytes += more; });
  write(archive);
  return bytes;
}

ArchiveReader reader_of(std::string_view bytes) {
  const Array<char> copy(bytes.size());
  std::ranges::copy(bytes, copy.begin());
  return ArchiveReader(copy);
}

Pieces one_piece(const Writing& write, std::size_t address) {
  Pieces pieces;
  pieces.push_back({address, written(write)});
  return pieces;
}

std::vector<Piece> run_task(std::string_view task, std::size_t part,
                            const std::vector<std::vector<std::string_view>>& inputs,
                            const Context& context) {
  Task opened{reader_of(task), part, inputs, context};
  if (const std::string theirs = opened.request.text(); theirs != version()) {
    throw Error(fmt::format("the driver has sang {}, and an executor has {}. Install one version.",
                            theirs, version()));
  }
  return kSteps.at(opened.request.number<std::uint64_t>())(opened);
}

Parts Driver::map(Step step, const std::vector<Parts>& inputs, const Writing& request) const {
  std::vector<Executors::Collection> collections(inputs.size());
  std::ranges::transform(inputs, collections.begin(), &Parts::collection);
  return {executors_->map(task_of(step, request), collections), inputs.front().count};
}

Parts Driver::firsts(Parts input) const { return map(pass_first_up, {input}); }

ArchiveReader Driver::fold(Step combine, Parts input, const Writing& request) const {
  while (input.count > kFanIn)
    input = map(combine, {exchange(firsts(input), (input.count + kFanIn - 1) / kFanIn)}, request);
  const std::vector<std::string> last = executors_->collect(input.collection);
  return reader_of(run_task(task_of(combine, request), 0, {{last.begin(), last.end()}})[0].bytes);
}

ArchiveReader Driver::fetch(Parts input) const {
  return reader_of(executors_->collect(input.collection).at(0));
}

}  // namespace sang::shards
