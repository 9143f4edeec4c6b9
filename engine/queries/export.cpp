#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "engine/queries/outputs.h"
#include "engine/queries/search_index.h"
#include "engine/sources/ids.h"
#include "index/data/parallel.h"
#include "sang/sang.h"

namespace sang {
namespace {

// The label's number, or -1; the features, counted from 1; and the id, as a comment.
void append_libsvm_line(const SearchIndex& index, std::uint32_t row, fmt::memory_buffer& text) {
  const auto out = fmt::appender(text);
  const SparseRow vector = index.neighbors.rows()[row];
  std::vector<std::pair<std::uint32_t, float>> values;
  values.reserve(vector.size());
  for (std::size_t i = 0; i < vector.size(); ++i)
    values.emplace_back(vector.columns[i] + 1, vector.values[i]);
  std::ranges::sort(values);

  if (index.labels[row].empty()) fmt::format_to(out, "-1");
  fmt::format_to(out, "{}", fmt::join(index.labels[row], ","));
  for (const auto& [feature, value] : values)
    fmt::format_to(out, FMT_COMPILE(" {}:{}"), feature, value);
  std::string id(index.name_of(row));
  std::ranges::replace_if(id, [](unsigned char c) { return c < ' '; }, ' ');
  fmt::format_to(out, " # {}\n", id);
}

}  // namespace

std::size_t Database::export_vectors(const std::filesystem::path& file,
                                     const VectorOptions& options, const Context& context) const {
  if (file.extension() != ".libsvm") {
    throw Error::usage("cannot tell the format of " + file.string() + ". End its name in .libsvm.");
  }
  refuse_output_in_database(file);
  const SearchIndex index =
      SearchIndex::current(DatabaseFolder::existing(folder_), options, context);
  if (index.row_of(id_of_path(index.sources, file)) != kAbsent) {
    throw Error::usage(file.string() + " is one of the indexed documents. Choose another name.");
  }

  NewFile output(file);
  parallel_map<fmt::memory_buffer>(
      context, index.ids.size(), 64,
      [&](std::size_t begin, std::size_t end, unsigned, fmt::memory_buffer& text) {
        text.clear();
        for (std::size_t i = begin; i < end; ++i)
          append_libsvm_line(index, index.rows_by_id[i], text);
      },
      [&](std::size_t begin, const fmt::memory_buffer& text) {
        output.write({text.data(), text.size()});
        context.progress("writing", begin, index.ids.size());
      });
  output.publish(/*durable=*/true);
  return index.ids.size();
}

}  // namespace sang
