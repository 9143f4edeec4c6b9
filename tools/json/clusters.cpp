#include "tools/json/clusters.h"

namespace sang {

void write_json(std::string& out, const ClusteredDocument& document) {
  JsonObject(out)
      .add("id", document.id)
      .add("cluster", document.cluster)
      .add("score", document.score)
      .add("title", document.title);
}

// A centroid is an object, with the columns in their order.
void write_json(std::string& out, const std::vector<Coordinate>& centroid) {
  JsonObject object(out);
  for (const auto& [column, mean, category] : centroid)
    mean ? object.add(column, *mean) : object.add(column, category);
}

void write_json(std::string& out, const Cluster& cluster) {
  JsonObject object(out);
  object.add("cluster", cluster.number)
      .add("size", cluster.size)
      .add("terms", cluster.terms)
      .add("central", cluster.central)
      .add("labeled", cluster.labeled)
      .add("label", cluster.label)
      .add("with_label", cluster.with_label)
      .add("labels", cluster.labels);
  if (!cluster.centroid.empty()) object.add("centroid", cluster.centroid);
}

}  // namespace sang
