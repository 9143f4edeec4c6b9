#include "index/store/content.h"

#include <bit>
#include <cstring>
#include <span>

#include "index/store/bytes.h"

namespace sang {
namespace {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

// Calls `use` with a value of the unsigned type that is `width` bytes wide.
void with_width(std::size_t width, auto use) {
  if (width == 1) return use(std::uint8_t{});
  if (width == 2) return use(std::uint16_t{});
  use(std::uint32_t{});
}

// Writes `count` numbers, each as wide as the largest needs.
void write_packed(ByteWriter& writer, std::size_t count, auto number_at) {
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < count; ++i) bits |= number_at(i);
  const std::size_t width = std::bit_ceil((std::bit_width(bits | 1) + 7U) / 8);
  writer.number(width);
  char* __restrict out = writer.extend(count * width);
  with_width(width, [&]<typename T>(T) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto number = static_cast<T>(number_at(i));
      std::memcpy(out + i * sizeof number, &number, sizeof number);
    }
  });
}

void read_packed(ByteReader& reader, std::size_t count, auto use) {
  with_width(reader.number(), [&]<typename T>(T number) {
    const char* in = reader.take(count * sizeof number).data();
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(&number, in + i * sizeof number, sizeof number);
      use(i, number);
    }
  });
}

}  // namespace

void encode_document(const Document& document, std::string& out) {
  ByteWriter writer(out);
  writer.text(document.text);
  writer.text(document.url);
  writer.text(document.encoding);
  writer.number(document.blocks.size());
  std::uint32_t end = 0;
  for (const Block& block : document.blocks) {
    writer.number(block.begin - end);
    writer.number(block.end - block.begin);
    writer.number(static_cast<unsigned>(block.field) * 2 + (block.boilerplate ? 1 : 0));
    end = block.end;
  }
  writer.number(document.other_fields.size());
  for (const OtherField& field : document.other_fields) {
    writer.text(field.name);
    writer.text(field.text);
  }
  writer.number(document.links.size());
  for (const Link& link : document.links) {
    writer.text(link.target);
    writer.number(link.begin);
    writer.number(link.end - link.begin);
  }
  writer.text(document.cells);
}

Document decode_document(std::string_view bytes) {
  ByteReader reader(bytes);
  Document document;
  document.text = reader.text();
  document.url = reader.text();
  document.encoding = reader.text();
  document.blocks.resize(reader.number());
  std::uint32_t end = 0;
  for (Block& block : document.blocks) {
    block.begin = end + reader.number();
    block.end = end = block.begin + reader.number();
    const std::uint64_t kind = reader.number();
    block.field = static_cast<Field>(kind / 2);
    block.boilerplate = kind % 2 != 0;
  }
  document.other_fields.resize(reader.number());
  for (OtherField& field : document.other_fields) {
    field.name = reader.text();
    field.text = reader.text();
  }
  document.links.resize(reader.number());
  for (Link& link : document.links) {
    link.target = reader.text();
    link.begin = reader.number();
    link.end = link.begin + reader.number();
  }
  document.cells = reader.text();
  return document;
}

void encode_vector(const HashVector& vector, std::string& out) {
  ByteWriter writer(out);
  const std::span words = vector.words;
  writer.number((vector.title_is_bare ? 1 : 0) | (vector.body_is_bare ? 2 : 0));
  writer.number(words.size());
  writer.number(vector.halves.size());
  writer.number(vector.marks.size());
  write_packed(writer, words.size(), [words](std::size_t i) { return words[i].size(); });
  for (const std::string_view word : words) out += word;
  for (const int half : {0, 1}) {
    write_packed(writer, vector.halves.size(),
                 [half, halves = vector.halves.data()](std::size_t i) { return halves[i][half]; });
  }
  write_packed(writer, vector.counts.size(),
               [counts = vector.counts.data()](std::size_t i) { return counts[i]; });
  write_packed(writer, vector.marks.size(), [marks = vector.marks.data()](std::size_t i) {
    return std::bit_cast<std::uint32_t>(marks[i]);
  });
  writer.text(vector.cells);
}

void decode_vector(std::string_view bytes, HashVector& vector) {
  ByteReader reader(bytes);
  const std::uint64_t bare = reader.number();
  vector.title_is_bare = (bare & 1) != 0;
  vector.body_is_bare = (bare & 2) != 0;
  const std::size_t words = reader.number();
  const std::size_t pairs = reader.number();
  vector.marks.resize(reader.number());
  vector.words.resize(words);
  vector.halves.resize(pairs);
  vector.hashes.resize(words + pairs);
  vector.counts.resize(words + pairs);
  read_packed(reader, words, [&](std::size_t i, std::size_t length) {
    vector.words[i] = reader.take(length);
    vector.hashes[i] = word_hash(vector.words[i]);
  });
  for (const int half : {0, 1}) {
    read_packed(reader, pairs,
                [&](std::size_t i, std::uint32_t word) { vector.halves[i][half] = word; });
  }
  for (std::size_t i = 0; i < pairs; ++i) {
    const auto [first, second] = vector.halves[i];
    vector.hashes[words + i] = pair_hash(vector.hashes[first], vector.hashes[second]);
  }
  read_packed(reader, words + pairs,
              [&](std::size_t i, std::uint32_t count) { vector.counts[i] = count; });
  read_packed(reader, vector.marks.size(), [&](std::size_t i, std::uint32_t bits) {
    vector.marks[i] = std::bit_cast<Mark>(bits);
  });
  vector.cells = reader.text();
}

}  // namespace sang
