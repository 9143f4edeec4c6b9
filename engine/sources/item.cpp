#include "engine/sources/item.h"

#include <algorithm>

#include "engine/disk/paths.h"
#include "engine/sources/labelling.h"
#include "ingest/hash.h"
#include "ingest/html/page.h"
#include "ingest/legacy/repair.h"
#include "ingest/read.h"
#include "ingest/retitle.h"

namespace sang {

std::string Item::id() const {
  if (!is_member) return file.name;
  return member.is_record ? record_id : join_path(file.name, key);
}

std::string Item::place() const {
  if (!is_member) return file.name;
  const std::string path = join_path(file.name, member.path);
  if (member.line > 0) return path + ", line " + std::to_string(member.line);
  return member.id.empty() ? path : path + ", " + member.id;
}

std::uint64_t Item::hash_with_cells(std::string_view bytes) const {
  const std::uint64_t hash = hash_bytes(bytes);
  return is_member && !member.cells.empty() ? hash_bytes(member.cells, hash) : hash;
}

std::uint64_t Item::content_hash(std::string_view bytes) const {
  std::uint64_t hash = hash_with_cells(bytes);
  if (is_member && member.is_record) {
    for (const OtherField& field : member.other_fields)
      hash = hash_bytes(field.text, hash_bytes(field.name, hash));
  }
  if (!is_member || (member.title.empty() && member.url.empty())) return hash;
  return hash_bytes(member.url, hash_bytes(member.title, hash));
}

Document Item::read(std::string_view bytes) const {
  if (!is_member) return read_document(bytes, file.name);
  if (bytes.empty() && !member.cells.empty()) return {.url = member.url, .cells = member.cells};
  Document document = read_document(bytes, member.is_record ? "" : member.path);
  document.cells = member.cells;
  if (!member.url.empty()) document.url = member.url;
  retitle(document, repaired_line(member.title, bytes));
  if (member.is_record) {
    for (const auto& [name, text] : member.other_fields)
      document.other_fields.push_back({name, looks_like_html(text) ? read_html(text).text : text});
  }
  return document;
}

std::vector<std::string> Item::labels(const Source& source, std::string_view path) const {
  const auto [labelling, rest] = labelling_at(source, path);
  if (!is_member) return labels_of(labelling, rest);
  if (member.labels && labelling.label.empty() && labelling.depth > 0) {
    std::vector<std::string> labels = *member.labels;
    for (std::string& label : labels) label = repaired_line(label);
    return clean_labels(std::move(labels));
  }
  // An archive's folders go on from those that hold it.
  return labels_of(labelling,
                   std::string(rest.substr(0, rest.rfind('/') + 1)) + member.path.substr(wrapper));
}

}  // namespace sang
