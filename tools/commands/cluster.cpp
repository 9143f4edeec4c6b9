#include <fmt/format.h>

#include <algorithm>

#include "tools/json/clusters.h"
#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

enum class Show { clusters, documents };

void print_documents(Console& console, const std::vector<ClusteredDocument>& documents) {
  Table table(console, {{"id", Table::Kind::path},
                        {"cluster", kNumber},
                        {"score", kNumber},
                        {"title", Table::Kind::prose}});
  for (const auto& document : documents) {
    if (console.wants_json()) {
      console.print_json(document);
    } else {
      table.add({document.id, document.cluster ? std::to_string(*document.cluster) : "",
                 fixed(document.score, 4), document.title});
    }
  }
  table.finish();
}

// A row would be too wide for a terminal.
void print_paragraph(Console& console, const Cluster& cluster) {
  std::string head =
      fmt::format("cluster {}: {}", cluster.number, counted(cluster.size, "document"));
  if (cluster.label) {
    head += fmt::format(" ({} of {} labeled are {})", cluster.with_label, cluster.labeled,
                        *cluster.label);
  }
  console.print((cluster.number > 1 ? "\n" : "") + printable(head) + "\n");
  if (!cluster.terms.empty())
    console.print(printable(fmt::format("  {}", fmt::join(cluster.terms, ", "))) + "\n");
  for (const ClusteredDocument& document : cluster.central)
    console.print(printable(fmt::format("    {}  {}", document.id, document.title)) + "\n");
}

// A column for each cluster: its size, its centroid, and its rows of each class.
void print_centroids(Console& console, const std::vector<Cluster>& clusters) {
  std::vector<Table::Column> columns{{"cluster"}};
  std::vector<std::vector<std::string>> rows;
  std::map<std::string, std::size_t> places;
  const auto cell = [&](const std::string& name, std::size_t cluster, const char* blank) -> auto& {
    const auto [place, is_new] = places.try_emplace(name, rows.size());
    if (is_new) rows.emplace_back(clusters.size() + 1, blank).front() = name;
    return rows[place->second][cluster];
  };
  for (const Cluster& cluster : clusters) {
    columns.push_back({std::to_string(cluster.number), kNumber});
    cell("(rows)", cluster.number, "") = std::to_string(cluster.size);
    for (const auto& [column, mean, category] : cluster.centroid)
      cell(column, cluster.number, "?") = mean ? fmt::format("{:g}", *mean) : category;
  }
  for (const Cluster& cluster : clusters) {
    for (const auto& [label, count] : cluster.labels)
      cell("(class " + label + ")", cluster.number, "0") = std::to_string(count);
  }
  Table table(console, columns);
  for (const auto& row : rows) table.add(row);
  table.finish();
}

void print_clusters(Console& console, const std::vector<Cluster>& clusters) {
  if (!console.wants_json() && !clusters.empty() && !clusters[0].centroid.empty())
    return print_centroids(console, clusters);
  Table table(
      console,
      {{"cluster"}, {"size"}, {"terms"}, {"central"}, {"label"}, {"with_label"}, {"labeled"}});
  for (const Cluster& cluster : clusters) {
    if (console.wants_json()) {
      console.print_json(cluster);
    } else if (console.is_terminal()) {
      print_paragraph(console, cluster);
    } else {
      std::vector<std::string_view> ids(cluster.central.size());
      std::ranges::transform(cluster.central, ids.begin(), &ClusteredDocument::id);
      table.add({std::to_string(cluster.number), std::to_string(cluster.size),
                 fmt::to_string(fmt::join(cluster.terms, ", ")),
                 fmt::to_string(fmt::join(ids, ", ")), cluster.label.value_or(""),
                 std::to_string(cluster.with_label), std::to_string(cluster.labeled)});
    }
  }
  table.finish();
}

void run(Session& session, const ClusterOptions& options, std::optional<Show> show) {
  Console& console = session.console;
  const Clustering found = session.database.cluster(options, session.context);
  if (show.value_or(console.wants_json() ? Show::documents : Show::clusters) == Show::documents) {
    print_documents(console, found.documents);
  } else {
    print_clusters(console, found.clusters);
  }
  if (const std::size_t left_out =
          std::ranges::count_if(found.documents, [](const auto& each) { return !each.cluster; })) {
    const bool is_noise = options.method == ClusterOptions::Method::dbscan;
    console.note(fmt::format("in no cluster: {} with {}.", counted(left_out, "document"),
                             is_noise ? "too few neighbours" : "no terms"));
  }
  if (const auto& agreement = found.agreement) {
    console.note(fmt::format("against the labels of {}: purity {}, NMI {}.",
                             counted(agreement->documents, "document"), percent(agreement->purity),
                             fixed(agreement->nmi, 3)));
  }
  if (std::ranges::any_of(found.clusters, [](const auto& it) { return it.labeled < it.size; }))
    console.note("`sang label --cluster N LABEL` labels a cluster's unlabeled documents.");
}

void define_cluster(Command& command) {
  auto& options = command.value<ClusterOptions>();
  auto& show = command.value<std::optional<Show>>();
  command.count("-k", "How many clusters (default: chosen from the documents)", 1,
                [&](std::size_t k) { options.k = k; });
  command.choice("--method", {"kmeans", "hac", "dbscan"},
                 "How to find them (default kmeans; hac takes 20,000 documents at most)",
                 [&](std::size_t i) { options.method = static_cast<ClusterOptions::Method>(i); });
  command.choice("--linkage", {"ward", "average", "complete", "single"},
                 "For hac: the distance between clusters (default ward)",
                 [&](std::size_t i) { options.linkage = static_cast<Linkage>(i); });
  command.share("--eps", "For dbscan: how far neighbours may be, as 1 - cosine (default: chosen)",
                [&](double eps) { options.eps = eps; });
  command.count("--min-points", "For dbscan: how many documents make a core (default 5)", 2,
                [&](std::size_t count) { options.min_points = count; });
  command.choice("--show", {"clusters", "documents"},
                 "What to list (default clusters; with --json, documents)",
                 [&](std::size_t i) { show = static_cast<Show>(i); });
  command.count("--terms", "How many telling terms for each cluster (default 8)", 0,
                [&](std::size_t count) { options.terms = count; });
  command.count("--central", "How many central documents for each cluster (default 3)", 0,
                [&](std::size_t count) { options.central = count; });
  vector_options(command, [&]() -> VectorOptions& { return options.vectors; });
  command.action([&](Session& session) { run(session, options, show); });
}

}  // namespace

CommandDefinition cluster_command() {
  return {"cluster", "Find topics, with no need of labels",
          "Examples:\n"
          "  sang cluster -k 10\n"
          "  sang label --cluster 3 sport           # name one of those just shown\n"
          "  sang cluster --method dbscan --eps 0.6 --json",
          define_cluster};
}

}  // namespace sang::tools
