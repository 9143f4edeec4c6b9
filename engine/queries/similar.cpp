#include <fmt/format.h>

#include <algorithm>

#include "engine/queries/min_score.h"
#include "engine/queries/snapshots.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/ids.h"
#include "engine/sources/labelling.h"
#include "index/data/parallel.h"
#include "index/neighbors/spread_query.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::vector<std::uint32_t> rows_meant_by(const Searchable& index, bool ids_only,
                                         const std::string& target) {
  const auto has_documents = [&](const std::string& id) { return !index.rows_within(id).empty(); };
  const auto records_called = [&](const std::string& id) {
    std::vector<std::string> ids;
    for (const std::uint32_t row : index.records_called(id)) ids.emplace_back(index.id(row));
    return ids;
  };
  std::vector<std::uint32_t> rows;
  for (const std::string& id :
       ids_meant_by(target, ids_only ? nullptr : &index.sources(), has_documents, records_called)) {
    rows.append_range(index.rows_within(id));
  }
  return rows;
}

// For each row, whether the filters keep it from being a neighbour. Empty if there are none.
std::vector<bool> barred_rows(const Searchable& index, const SimilarOptions& options,
                              bool ids_only) {
  if (options.within.empty() && options.exclude.empty() && options.labels.empty()) return {};
  std::vector<bool> barred(index.size(), !options.within.empty());
  for (const auto& [folders, bars] :
       {std::pair(&options.within, false), {&options.exclude, true}}) {
    for (const std::string& folder : *folders) {
      for (const std::uint32_t row : rows_meant_by(index, ids_only, folder)) barred[row] = bars;
    }
  }
  std::vector<bool> wanted(index.label_names().size());
  for (const std::string& label : options.labels) {
    const auto found = std::ranges::find(index.label_names(), clean_label(label));
    if (found == index.label_names().end()) {
      throw Error(
          fmt::format("no document has the label \"{}\". `sang info` lists the labels.", label),
          Error::Kind::absent);
    }
    wanted[found - index.label_names().begin()] = true;
  }
  for (std::size_t row = 0; row < barred.size() && !options.labels.empty(); ++row) {
    if (std::ranges::none_of(index.labels(row), [&](std::uint32_t label) { return wanted[label]; }))
      barred[row] = true;
  }
  return barred;
}

// The row of the very file or member that `item` is, if it is stored.
std::uint32_t stored_row(const Searchable& index, const Item& item) {
  if (item.file.bytes != nullptr || item.file.pipe) return kAbsent;
  const std::string id = id_of_path(index.sources(), item.file.name);
  return index.row_of(item.is_member ? id + "/" + item.key : id);
}

class Searcher {
 public:
  Searcher(Searchable index, const SimilarOptions& options, bool ids_only)
      : index_(std::move(index)),
        options_(options),
        barred_(barred_rows(index_, options, ids_only)) {
    if (options.all)
      stored_queries_.assign(index_.base().rows_by_id.begin(), index_.base().rows_by_id.end());
    for (const std::string& id : options.ids)
      stored_queries_.append_range(rows_meant_by(index_, ids_only, id));
  }

  [[nodiscard]] const Searchable& index() const { return index_; }
  [[nodiscard]] const std::vector<std::uint32_t>& stored_queries() const { return stored_queries_; }

  // Fills `result` in place, so that its strings are used again.
  void search(std::string_view name, const SparseRow& vector, std::uint32_t itself,
              Matches& result) const {
    const auto allows = [&](std::uint32_t row) {
      return row != itself && (barred_.empty() || !barred_[row]);
    };
    auto neighbors = index_.nearest({vector, options_.k, options_.metric, allows});
    std::erase_if(neighbors, [&](const Neighbor& each) {
      return each.value < options_.min_score.value_or(0);
    });
    result.query = name;
    result.matches.resize(neighbors.size());
    for (std::size_t i = 0; i < neighbors.size(); ++i) {
      const auto [row, value] = neighbors[i];
      Match& match = result.matches[i];
      match.id = index_.name_of(row);
      match.title = index_.title(row);
      if (index_.labels(row).empty()) {
        match.label.reset();
      } else {
        match.label = index_.label_names()[index_.labels(row)[0]];
      }
      match.value = value;
    }
    if (options_.shared_terms == 0) return;
    const SpreadQuery spread(vector, index_.feature_count(), 2);
    for (std::size_t i = 0; i < neighbors.size(); ++i) {
      std::vector<std::string>& terms = result.matches[i].terms;
      terms.clear();
      for (const std::uint32_t feature :
           spread.largest_products(index_.vector(neighbors[i].row), options_.shared_terms)) {
        terms.push_back(index_.spelling(feature));
      }
    }
  }

 private:
  Searchable index_;
  const SimilarOptions& options_;
  std::vector<bool> barred_;
  std::vector<std::uint32_t> stored_queries_;
};

}  // namespace

void Database::similar(const Input& input, const SimilarOptions& options, const Sink<Matches>& sink,
                       const Context& context) const {
  check_min_score(options);
  const std::vector<Unread> files = list_files(input, context);
  const auto searcher_of = [&](Snapshots::Age age) -> Searcher {
    const bool may_have_tail = !options.all && options.vectors == VectorOptions() &&
                               options.metric.kind == Metric::Kind::cosine;
    return {may_have_tail ? snapshots_->searchable(age, context)
                          : Searchable(snapshots_->search(options.vectors, context)),
            options, ids_only_};
  };
  const Searcher searcher = [&] {
    try {
      return searcher_of(snapshots_->usual_age());
    } catch (const Error& error) {
      // An id or a label may be newer than the last index.
      if (error.kind() != Error::Kind::absent) throw;
      return searcher_of(Snapshots::Age::current);
    }
  }();
  const Searchable& index = searcher.index();
  const std::vector<std::uint32_t>& rows = searcher.stored_queries();

  const auto search_document = [&](const Item& item, const Document& document, Analyzer& analyzer) {
    const RowBuffer vector = index.transform(analyzer.analyze(document));
    Matches matches;
    searcher.search(item.id(), vector.view(), stored_row(index, item), matches);
    return matches;
  };
  if (!files.empty()) {
    const std::vector<Heading> headings = index.base().vectorizer.headings();
    analyze_all<Matches>(
        files, *index.base().analyzers, "searching", search_document,
        [&](const Item&, const Matches& matches) { sink(matches); }, context,
        /*wants_labels=*/false, &headings);
  }

  parallel_map<std::vector<Matches>>(
      context, rows.size(), 16,
      [&](std::size_t begin, std::size_t end, unsigned, std::vector<Matches>& found) {
        found.resize(end - begin);
        for (std::size_t i = 0; i < found.size(); ++i) {
          const std::uint32_t row = rows[begin + i];
          searcher.search(index.name_of(row), index.vector(row), row, found[i]);
        }
      },
      [&](std::size_t begin, const std::vector<Matches>& found) {
        for (const Matches& matches : found) sink(matches);
        context.progress("searching", begin + found.size(), rows.size());
      });
}

}  // namespace sang
