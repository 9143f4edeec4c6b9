#pragma once

#include <string>

#include "sang/clusters.h"
#include "tools/json/writer.h"

namespace sang {

void write_json(std::string& out, const ClusteredDocument& document);
void write_json(std::string& out, const std::vector<Coordinate>& centroid);
void write_json(std::string& out, const Cluster& cluster);

}  // namespace sang
