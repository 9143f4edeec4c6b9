#include "index/store/catalog.h"

#include <algorithm>

#include "index/store/bytes.h"

namespace sang {

std::vector<std::string> renamed(std::vector<std::string> labels, const Renames& renames) {
  if (renames.empty()) return labels;
  for (std::string& label : labels) {
    if (const auto found = renames.find(label); found != renames.end()) label = found->second;
  }
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

std::vector<std::string> labels_in_force(const Entry& entry, const Renames& renames) {
  return entry.given ? entry.given->labels : renamed(entry.labels, renames);
}

void write_given(ByteWriter& writer, const std::optional<GivenLabels>& given) {
  writer.number(given ? 1 : 0);
  if (!given) return;
  writer.texts(given->labels);
  writer.number(static_cast<std::uint8_t>(given->origin));
}

std::optional<GivenLabels> read_given(ByteReader& reader) {
  if (reader.number() == 0) return std::nullopt;
  return GivenLabels{reader.texts(), static_cast<GivenLabels::Origin>(reader.number())};
}

std::string encode(const Renames& renames) {
  std::string bytes;
  ByteWriter writer(bytes);
  for (const auto& [original, name] : renames) {
    writer.text(original);
    writer.text(name);
  }
  return bytes;
}

Renames decode_renames(std::string_view value) {
  Renames renames;
  for (ByteReader reader(value); !reader.at_end();) {
    std::string& name = renames[std::string(reader.text())];
    name = reader.text();
  }
  return renames;
}

std::string encode(const Entry& entry) {
  std::string bytes;
  ByteWriter writer(bytes);
  writer.number(static_cast<std::uint8_t>(entry.state));
  writer.number(entry.row);
  writer.hash(entry.content);
  writer.number(entry.size);
  writer.hash(entry.stamp);
  writer.texts(entry.labels);
  writer.text(entry.title);
  writer.number(entry.file_length);
  writer.text(entry.record_id);
  writer.number(entry.journal_key);
  write_given(writer, entry.given);
  return bytes;
}

Entry decode_entry(std::string_view id, std::string_view value) {
  ByteReader reader(value);
  Entry entry{.id = std::string(id),
              .state = static_cast<Entry::State>(reader.number()),
              .row = reader.number(),
              .content = reader.hash(),
              .size = reader.number(),
              .stamp = reader.hash(),
              .labels = reader.texts(),
              .title = std::string(reader.text()),
              .file_length = reader.number(),
              .record_id = std::string(reader.text())};
  entry.journal_key = reader.number();
  entry.given = read_given(reader);
  return entry;
}

std::string encode(const Source& source) {
  std::string bytes;
  ByteWriter writer(bytes);
  writer.text(source.root);
  writer.text(source.fields.text_field);
  writer.text(source.fields.label_field);
  writer.text(source.fields.id_field);
  writer.number(source.follow_links ? 1 : 0);
  writer.number(source.keep_missing ? 1 : 0);
  writer.number(source.labelling.size());
  for (const auto& [path, labelling] : source.labelling) {
    writer.text(path);
    writer.text(labelling.label);
    writer.number(labelling.depth);
  }
  writer.number(source.fields.as ? 1 + static_cast<int>(*source.fields.as) : 0);
  writer.texts(source.fields.ignore);
  return bytes;
}

Source decode_source(std::string_view name, std::string_view value) {
  ByteReader reader(value);
  Source source{.name = std::string(name),
                .root = std::string(reader.text()),
                .fields = {std::string(reader.text()), std::string(reader.text()),
                           std::string(reader.text())},
                .follow_links = reader.number() != 0,
                .keep_missing = reader.number() != 0};
  for (std::uint64_t left = reader.number(); left > 0; --left) {
    Labelling& labelling = source.labelling[std::string(reader.text())];
    labelling = {std::string(reader.text()), reader.number()};
  }
  if (const std::uint64_t as = reader.number()) source.fields.as = static_cast<ReadAs>(as - 1);
  source.fields.ignore = reader.texts();
  return source;
}

}  // namespace sang
