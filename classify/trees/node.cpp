#include "classify/trees/node.h"

namespace sang::trees {

Mix Mix::of(std::span<const Case> cases) {
  Mix mix;
  for (const Case& each : cases) {
    if (mix.parts.empty() || mix.parts.back().label != each.label)
      mix.parts.push_back({each.label, 0});
    mix.parts.back().weight += each.weight;
  }
  return mix;
}

Mix Mix::plus(const Mix& other) const {
  Mix sum = *this;
  for (const auto& [label, weight] : other.parts) {
    auto at = std::ranges::lower_bound(sum.parts, label, {}, &Part::label);
    if (at == sum.parts.end() || at->label != label) at = sum.parts.insert(at, {label, 0});
    at->weight += weight;
  }
  return sum;
}

double Mix::weight() const {
  double total = 0;
  for (const Part& part : parts) total += part.weight;
  return total;
}

double Mix::weight_of(std::uint32_t label) const {
  const auto found = std::ranges::find(parts, label, &Part::label);
  return found == parts.end() ? 0 : found->weight;
}

Mix::Part Mix::commonest() const {
  return parts.empty() ? Part{} : *std::ranges::max_element(parts, {}, &Part::weight);
}

std::vector<double> Node::shares() const {
  std::vector<double> shares(children.size());
  double total = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) total += shares[i] = children[i].mix.weight();
  for (double& share : shares) share /= total;
  return shares;
}

Node Node::load(ArchiveReader& archive) {
  const auto count = [&] { return archive.number<std::uint32_t>(); };
  Node node;
  for (auto left = count(); left > 0; --left)
    node.mix.parts.push_back({count(), archive.number<double>()});
  node.split.column = count();
  for (auto left = count(); left > 0; --left) node.split.keys.push_back(archive.number<float>());
  for (auto left = count(); left > 0; --left) node.split.groups.push_back(count());
  for (auto left = count(); left > 0; --left) node.children.push_back(load(archive));
  return node;
}

void Node::save(ArchiveWriter& archive) const {
  archive.number<std::uint32_t>(mix.parts.size());
  for (const auto& [label, weight] : mix.parts) {
    archive.number(label);
    archive.number(weight);
  }
  archive.number(split.column);
  archive.number<std::uint32_t>(split.keys.size());
  for (const float key : split.keys) archive.number(key);
  archive.number<std::uint32_t>(split.groups.size());
  for (const std::uint32_t group : split.groups) archive.number(group);
  archive.number<std::uint32_t>(children.size());
  for (const Node& child : children) child.save(archive);
}

}  // namespace sang::trees
