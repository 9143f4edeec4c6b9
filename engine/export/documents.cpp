#include <absl/strings/str_replace.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/disk/store_reader.h"
#include "engine/export/destination.h"
#include "engine/queries/document_names.h"
#include "engine/queries/stored_corpus.h"
#include "index/data/parallel.h"
#include "ingest/html/page.h"
#include "ingest/read.h"
#include "sang/sang.h"

namespace sang {
namespace {

using Json = nlohmann::ordered_json;

// A record's title counts as a part of it, so it must not be in the text as well. Where the title
// is only how the text begins, reading the text gives it again.
const Block* block_to_lift(const Document& document) {
  const Block* title = title_block_of(document);
  return title != nullptr && title->field != Field::body ? title : nullptr;
}

// An empty line ends a block wherever it is read.
std::string text_of(const Document& document, const Block* title, bool whole_page) {
  std::string text;
  for (const Block& block : document.blocks) {
    if (&block == title || (block.boilerplate && !whole_page)) continue;
    if (!text.empty()) text += "\n\n";
    text += document.text_of(block);
  }
  // Text about markup would be read back as markup. The space changes no term.
  return looks_like_html(text) ? absl::StrReplaceAll(text, {{"<", "< "}}) : text;
}

std::string json_line(const std::string& name, const std::vector<std::string>& labels,
                      const Document& document, bool whole_page) {
  if (!document.cells.empty())
    throw Error("a table's rows have columns that documents cannot hold. Use --vectors FILE.arff.");
  const Block* title = block_to_lift(document);
  Json record{{"id", name}, {"label", nullptr}, {"title", nullptr}, {"url", nullptr}};
  if (!labels.empty()) record["label"] = labels.size() == 1 ? Json(labels[0]) : Json(labels);
  if (title != nullptr) record["title"] = document.text_of(*title);
  if (!document.url.empty()) record["url"] = document.url;
  record["text"] = text_of(document, title, whole_page);
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::size_t Database::export_documents(const std::filesystem::path& file,
                                       const Context& context) const {
  if (file.extension() != ".jsonl" && file.extension() != ".ndjson") {
    throw Error::usage("documents are written as JSON Lines, which `index` knows by name. End " +
                       file.string() + " in .jsonl.");
  }
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  check_destination(file, folder, context);
  require_documents(folder);
  const StoreReader reader(folder, context);
  const Store& store = reader.store();
  const bool whole_page = store.analysis().whole_page;
  const Catalog catalog = Catalog::load(store, /*unlabeled=*/true);
  const std::vector<Entry>& entries = catalog.entries;
  const DocumentNames names(catalog.record_ids, store.sources());

  NewFile output(file);
  using Lines = std::vector<std::string>;
  const auto format = [&](std::size_t begin, std::size_t end, unsigned, Lines& lines) {
    // The file goes by id, and the store by row.
    std::map<std::uint64_t, std::size_t> places;
    for (std::size_t i = begin; i < end; ++i) places[entries[i].row] = i;
    std::vector<std::uint64_t> rows;
    rows.reserve(places.size());
    for (const auto& [row, place] : places) rows.push_back(row);
    lines.resize(end - begin);
    auto next = places.begin();
    store.read_documents(rows, [&](const Document& document) {
      const std::size_t i = (next++)->second;
      lines[i - begin] = json_line(names.of(entries[i]), entries[i].labels, document, whole_page);
    });
  };
  parallel_map<Lines>(context, entries.size(), 64, format,
                      [&](std::size_t begin, const Lines& lines) {
                        for (const std::string& line : lines) output.write(line);
                        context.progress("writing", begin, entries.size());
                      });
  output.publish(/*durable=*/true);
  return entries.size();
}

}  // namespace sang
