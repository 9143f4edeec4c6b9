#include "engine/shards/sample.h"

#include <algorithm>
#include <cmath>

#include "engine/queries/stored_options.h"
#include "index/store/bytes.h"

namespace sang::shards {
namespace {

// About 50,000 news stories, in 1 GB. Tuning would not look at more.
constexpr double kCountsInSample = 32e6;
// Enough that each of five folds has ten.
constexpr double kLeastOfLabel = 50;

std::uint64_t last_fingerprint(double share) {
  return share >= 1 ? UINT64_MAX : static_cast<std::uint64_t>(std::ldexp(share, 64));
}

void write_map(ArchiveWriter& archive, const std::map<std::string, std::string>& map) {
  archive.number(map.size());
  for (const auto& [key, value] : map) archive.texts({key, value});
}

std::map<std::string, std::string> read_map(ArchiveReader& archive) {
  std::map<std::string, std::string> map;
  for (auto left = archive.number<std::size_t>(); left > 0; --left) {
    const std::vector<std::string> entry = archive.texts();
    map[entry[0]] = entry[1];
  }
  return map;
}

}  // namespace

Pieces draw_sample(Task& task) {
  Shard shard(task);
  const std::vector<std::string> labels = task.request.texts();
  const Array<const std::uint64_t> last_of_label = task.request.array<std::uint64_t>();
  std::erase_if(shard.documents, [&](const Packed& document) {
    const auto label = std::ranges::lower_bound(labels, document.name, std::less());
    return document.fingerprint > last_of_label[label - labels.begin()];
  });
  Pieces pieces(2);
  for (const Packed& document : shard.documents) ByteWriter(pieces[0].bytes).text(document.whole);
  pieces[1].bytes = shard.needed_ranks();
  return pieces;
}

Pieces rehearse_on_sample(Task& task) try {
  std::array<std::vector<std::string_view>, 2> halves;
  for (std::size_t i = 0; i < task.inputs[0].size(); ++i)
    halves[i % 2].push_back(task.inputs[0][i]);
  const Dataset sample = Shard(task.request, halves[0], halves[1]).gather(task.context).counts;
  const Recipe recipe(decode_train_options(task.request.text()));
  const double share = static_cast<double>(sample.size()) / task.request.number<std::size_t>();
  std::vector<std::string> notes;
  Context noting = task.context;
  noting.on_note = [&](std::string_view note) { notes.emplace_back(note); };
  const Rehearsal found = Rehearsal::on(sample, share, recipe, noting);
  return one_piece([&](ArchiveWriter& archive) {
    archive.text("");
    archive.texts(notes);
    write_map(archive, found.recipe.settings);
    write_value(archive, found.recipe.vectors);
    archive.number(found.recipe.character_grams);
    found.trust.save(archive);
    write_map(archive, found.report.picked);
    write_value(archive, found.report.held_out_accuracy);
  });
} catch (const Error& error) {
  // The documents are at fault, so the driver should say so, and nobody try again.
  if (error.kind() != Error::Kind::failed) throw;
  return one_piece([&](ArchiveWriter& archive) { archive.text(error.what()); });
}

Rehearsal rehearse(const ShardedCorpus& corpus, const Census& census, const TrainOptions& options,
                   const Layout& layout, const Context& context) {
  const double share = layout.sample > 0 ? static_cast<double>(layout.sample) / corpus.size()
                                         : kCountsInSample / census.cost();
  std::vector<std::uint64_t> last_of_label;
  for (const auto& [name, label] : census.labels) {
    const double own_share = std::max(share, kLeastOfLabel / label.documents);
    last_of_label.push_back(std::max(label.least_fingerprint, last_fingerprint(own_share)));
  }
  const Driver& driver = corpus.driver();
  const Parts drawn = corpus.map(draw_sample, [&](ArchiveWriter& archive) {
    archive.texts(census.label_names());
    write_values<std::uint64_t>(archive, last_of_label);
  });
  ArchiveReader found = driver.fetch(
      driver.map(rehearse_on_sample, {driver.exchange(drawn, 1)}, [&](ArchiveWriter& archive) {
        corpus.describe(archive);
        archive.text(encode(options));
        archive.number(corpus.size());
      }));

  if (const std::string failure = found.text(); !failure.empty()) throw Error(failure);
  for (const std::string& note : found.texts()) context.note(note);
  Recipe recipe(options);
  recipe.settings = read_map(found);
  recipe.vectors = read_value<VectorSettings>(found);
  recipe.character_grams = found.number<bool>();
  return {recipe,
          Trust::load(found),
          {.learner = recipe.learner->info.name,
           .documents = corpus.size(),
           .labels = census.labels.size(),
           .picked = read_map(found),
           .held_out_accuracy = read_value<std::optional<double>>(found),
           .semi = name_of(Semi::none)}};
}

}  // namespace sang::shards
