#include "engine/shards/documents.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "classify/validation/held_out.h"
#include "engine/sources/analyzing.h"
#include "index/data/usage.h"
#include "index/store/bytes.h"
#include "index/store/content.h"
#include "index/store/store.h"

namespace sang::shards {
namespace {

// About 130 MB as vectors: far more work than it takes to hand a model to a task.
constexpr std::size_t kCountsInShard = 16'000'000;

void pack_one(std::string_view text, std::string_view name, Analyzer& analyzer, std::string& out) {
  Packed packed{.kind = Packed::Kind::unreadable};
  std::string vector;
  try {
    const Document document = read_document(text);
    const HashVector& terms = analyzer.analyze(document);
    packed = {.kind = terms.is_bare() ? Packed::Kind::bare : Packed::Kind::written,
              .fingerprint = fingerprint(terms),
              .terms = terms.hashes.size()};
    encode_vector(terms, vector);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::failed) throw;
    vector = error.what();
  }
  std::string fields;
  ByteWriter writer(fields);
  writer.number(static_cast<std::uint8_t>(packed.kind));
  writer.hash(packed.fingerprint);
  writer.number(packed.terms);
  writer.text(name);
  writer.text(vector);
  ByteWriter(out).text(fields);
}

Pieces piece_of(const Census& census) {
  return one_piece([&](ArchiveWriter& archive) {
    write_value(archive, census.totals);
    archive.text(census.cause);
    archive.texts(census.label_names());
    for (const auto& [name, label] : census.labels) {
      archive.number(label.documents);
      archive.number(label.least_fingerprint);
    }
  });
}

void add_label(Census::Label& label, std::size_t documents, std::uint64_t fingerprint) {
  label = {label.documents + documents, std::min(label.least_fingerprint, fingerprint)};
}

void add_census(Census& census, ArchiveReader archive) {
  const auto more = read_value<Census::Totals>(archive);
  census.totals.documents += more.documents;
  census.totals.bare += more.bare;
  census.totals.terms += more.terms;
  census.totals.unreadable += more.unreadable;
  if (const std::string cause = archive.text(); census.cause.empty()) census.cause = cause;
  for (const std::string& name : archive.texts()) {
    const auto documents = archive.number<std::size_t>();
    add_label(census.labels[name], documents, archive.number<std::uint64_t>());
  }
}

}  // namespace

Packer::Packer(const AnalysisOptions& options) : analysis_(encode(overruled({}, options))) {}

Packer Packer::from_bytes(std::string_view bytes) {
  Packer packer;
  packer.analysis_ = bytes;
  return packer;
}

std::string Packer::pack(Texts texts, std::span<const std::string> names,
                         const Context& context) const {
  if (texts.size() != names.size()) throw Error::usage("each text needs one label or id.");
  constexpr std::size_t kTextsPerTask = 64;
  Analyzers analyzers(decode_analysis(analysis_));
  std::string packed;
  parallel_map<std::string>(
      context, texts.size(), kTextsPerTask,
      [&](std::size_t begin, std::size_t end, unsigned worker, std::string& some) {
        some.clear();
        for (std::size_t i = begin; i < end; ++i)
          pack_one(texts[i], names[i], analyzers[worker], some);
      },
      [&](std::size_t, const std::string& some) { packed += some; });
  return packed;
}

std::vector<Packed> unpack(std::span<const std::string_view> pieces) {
  std::vector<Packed> documents;
  for (const std::string_view piece : pieces) {
    for (ByteReader all(piece); !all.at_end();) {
      const std::string_view whole = all.text();
      ByteReader one(whole);
      documents.push_back({whole, static_cast<Packed::Kind>(one.number()), one.hash(), one.number(),
                           one.text(), one.text()});
    }
  }
  return documents;
}

CorpusSource source_of(const std::vector<Packed>& documents, bool names_are_labels) {
  CorpusSource source{std::vector<std::vector<std::string>>(documents.size())};
  for (std::size_t i = 0; names_are_labels && i < documents.size(); ++i)
    source.labels[i].emplace_back(documents[i].name);
  source.read = [&](std::size_t begin, std::size_t end, unsigned, const auto& visit) {
    HashVector vector;
    for (std::size_t i = begin; i < end; ++i) {
      decode_vector(documents[i].vector, vector);
      visit(vector);
    }
  };
  source.tie_break = [&](std::size_t a, std::size_t b) {
    return documents[a].name < documents[b].name;
  };
  return source;
}

Pieces take_census(Task& task) {
  const bool names_are_labels = task.request.number<bool>();
  Census census;
  for (const Packed& document : unpack(task.inputs[0])) {
    if (document.kind == Packed::Kind::unreadable) {
      if (census.totals.unreadable++ == 0) census.cause = document.vector;
      continue;
    }
    ++census.totals.documents;
    census.totals.bare += document.kind == Packed::Kind::bare ? 1 : 0;
    census.totals.terms += document.terms;
    if (names_are_labels)
      add_label(census.labels[std::string(document.name)], 1, document.fingerprint);
  }
  return piece_of(census);
}

Pieces add_censuses(Task& task) {
  Census census;
  for (const std::string_view piece : task.inputs[0]) add_census(census, reader_of(piece));
  return piece_of(census);
}

Census Census::of(const Driver& driver, Parts packed, bool names_are_labels,
                  const Context& context) {
  const auto request = [&](ArchiveWriter& archive) { archive.number(names_are_labels); };
  Census census;
  add_census(census, driver.fold(add_censuses, driver.map(take_census, {packed}, request)));
  if (census.totals.documents > UINT32_MAX)
    throw Error("there are over 4 billion documents, which is more than sang counts. Sample them.");
  if (census.totals.unreadable > 0) {
    const std::size_t count = census.totals.unreadable;
    context.skip(count == 1 ? "a document" : fmt::format("{} documents", count), census.cause);
  }
  return census;
}

std::size_t Census::cost() const {
  return totals.terms + totals.documents * Validation::kCostOfRow;
}

std::vector<std::string> Census::label_names() const {
  std::vector<std::string> names;
  names.reserve(labels.size());
  for (const auto& [name, label] : labels) names.push_back(name);
  return names;
}

Pieces deal_documents(Task& task) {
  const auto shards = task.request.number<std::size_t>();
  Pieces pieces(shards);
  for (const Packed& document : unpack(task.inputs[0])) {
    if (document.kind == Packed::Kind::unreadable) continue;
    const std::size_t shard = part_for(document.fingerprint, shards);
    pieces[shard].address = shard;
    ByteWriter(pieces[shard].bytes).text(document.whole);
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.bytes.empty(); });
  return pieces;
}

Parts deal(const Driver& driver, Parts packed, const Census& census, std::size_t shards) {
  // At least two, so that a small trial goes the way that the real job will.
  if (shards == 0) shards = std::max<std::size_t>(2, census.cost() / kCountsInShard + 1);
  const auto request = [&](ArchiveWriter& archive) { archive.number(shards); };
  return driver.kept(driver.exchange(driver.map(deal_documents, {packed}, request), shards));
}

}  // namespace sang::shards
