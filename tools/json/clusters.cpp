#include "tools/json/clusters.h"

namespace sang {

void write_json(std::string& out, const ClusteredDocument& document) {
  JsonObject(out)
      .add("id", document.id)
      .add("cluster", document.cluster)
      .add("score", document.score)
      .add("title", document.title);
}

void write_json(std::string& out, const Cluster& cluster) {
  JsonObject(out)
      .add("cluster", cluster.number)
      .add("size", cluster.size)
      .add("terms", cluster.terms)
      .add("central", cluster.central)
      .add("labeled", cluster.labeled)
      .add("label", cluster.label)
      .add("with_label", cluster.with_label);
}

}  // namespace sang
