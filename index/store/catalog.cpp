#include "index/store/catalog.h"

#include "index/store/bytes.h"

namespace sang {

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
  return bytes;
}

Entry decode_entry(std::string_view id, std::string_view value) {
  ByteReader reader(value);
  return {.id = std::string(id),
          .state = static_cast<Entry::State>(reader.number()),
          .row = reader.number(),
          .content = reader.hash(),
          .size = reader.number(),
          .stamp = reader.hash(),
          .labels = reader.texts(),
          .title = std::string(reader.text()),
          .file_length = reader.number(),
          .record_id = std::string(reader.text())};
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
  return source;
}

}  // namespace sang
