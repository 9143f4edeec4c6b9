#include <gtest/gtest.h>

#include <string>

#include "index/store/bytes.h"
#include "index/store/content.h"
#include "index/store/store.h"
#include "tests/fixtures/datasets.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

constexpr std::string_view kPage =
    "<link rel=canonical href='https://example.org/a'><title>Giá gạo</title><nav>Menu</nav>"
    "<h1>The harvest</h1><p>Rice and <a href='/b'>more rice</a>.</p>";

std::string long_page() {
  std::string page(kPage);
  for (int i = 0; i < 70'000; ++i) page.append(" again w").append(std::to_string(i));
  return page;
}

TEST(Codec, NumbersAreLeb128) {
  std::string bytes;
  ByteWriter(bytes).number(624485);
  EXPECT_EQ(bytes, "\xE5\x8E\x26");
}

TEST(Codec, NumbersOfEveryWidthRoundTrip) {
  for (int bits = 0; bits < 64; ++bits) {
    std::string bytes;
    ByteWriter(bytes).number(UINT64_MAX >> bits);
    ByteWriter(bytes).number(std::uint64_t{1} << bits);
    ByteReader reader(bytes);
    EXPECT_EQ(reader.number(), UINT64_MAX >> bits);
    EXPECT_EQ(reader.number(), std::uint64_t{1} << bits);
  }
}

TEST(Codec, EntryRoundTrips) {
  const Entry entry{"pages/a", Entry::State::kept, 1ULL << 40, UINT64_MAX, 300,
                    7,         {"a", "thể thao"},  "Tin"};
  EXPECT_EQ(decode_entry(entry.id, encode(entry)), entry);
}

TEST(Codec, SourceRoundTrips) {
  const Source source{"pages",           "/a/pages", {{"", {"", 2}}, {"x", {"news", 0}}},
                      {"text", "", "3"}, true,       false};
  EXPECT_EQ(decode_source(source.name, encode(source)), source);
}

TEST(Codec, NoStoplistDiffersFromTheDefaultOne) {
  for (const Analysis& analysis : {Analysis(), Analysis{""}, Analysis{"và\n"}}) {
    EXPECT_EQ(decode_analysis(encode(analysis)), analysis);
  }
}

TEST(Codec, DocumentRoundTrips) {
  const Document document = read_document(kPage);
  std::string bytes;
  encode_document(document, bytes);
  const Document back = decode_document(bytes);
  EXPECT_EQ(back.text, document.text);
  EXPECT_EQ(back.url, "https://example.org/a");
  ASSERT_EQ(back.blocks.size(), 4U);
  for (std::size_t i = 0; i < back.blocks.size(); ++i) {
    EXPECT_EQ(back.text_of(back.blocks[i]), document.text_of(document.blocks[i]));
    EXPECT_EQ(back.blocks[i].field, document.blocks[i].field);
    EXPECT_EQ(back.blocks[i].boilerplate, document.blocks[i].boilerplate);
  }
  ASSERT_EQ(back.links.size(), 1U);
  const Link& link = back.links[0];
  EXPECT_EQ(link.target, "/b");
  EXPECT_EQ(back.text.substr(link.begin, link.end - link.begin), "more rice");
}

TEST(Codec, VectorsOfAnySizeRoundTrip) {
  Analyzer analyzer({});
  HashVector back;
  for (const std::string& page : {std::string(kPage), long_page(), std::string()}) {
    const HashVector& vector = analyzer.analyze(read_document(page));
    std::string bytes;
    encode_vector(vector, bytes);
    decode_vector(bytes, back);
    EXPECT_EQ(back.hashes, vector.hashes);
    EXPECT_EQ(back.counts, vector.counts);
    EXPECT_EQ(back.words, vector.words);
    EXPECT_EQ(back.halves, vector.halves);
    ASSERT_EQ(back.marks.size(), vector.marks.size());
    for (std::size_t i = 0; i < back.marks.size(); ++i) {
      EXPECT_EQ(back.marks[i].term(), vector.marks[i].term());
      EXPECT_EQ(back.marks[i].place(), vector.marks[i].place());
    }
  }
}

TEST(Codec, ARecordCutAnywhereIsRefused) {
  Analyzer analyzer({});
  std::string document;
  std::string vector;
  encode_document(read_document(kPage), document);
  encode_vector(analyzer.analyze(read_document(kPage)), vector);
  for (std::size_t size = 0; size < document.size(); ++size) {
    EXPECT_TRUE(fails([&] { return decode_document(document.substr(0, size)); }, "damaged"))
        << size;
  }
  HashVector back;
  for (std::size_t size = 0; size < vector.size(); ++size) {
    EXPECT_TRUE(fails([&] { decode_vector(vector.substr(0, size), back); }, "damaged")) << size;
  }
}

TEST(Codec, ArchivedArraysAreAlignedAndRoundTrip) {
  ArchiveReader archive = reader_of(saved(sparse({{0, 2}, {0, 0}, {3, 4}})));
  const SparseMatrix matrix = SparseMatrix::load(archive);
  EXPECT_EQ(matrix.size(), 3U);
  EXPECT_EQ(matrix.column_count, 2U);
  EXPECT_EQ(matrix[1].size(), 0U);
  EXPECT_EQ(Dense(matrix.values.begin(), matrix.values.end()), (Dense{2, 3, 4}));
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(matrix.values.data()) % kArchiveAlignment, 0U);
}

TEST(Codec, AnArchiveCutAnywhereIsRefused) {
  const std::string bytes = saved(sparse({{0, 2}, {3, 4}}));
  for (std::size_t size = 1; size < bytes.size(); ++size) {
    ArchiveReader archive = reader_of(bytes.substr(0, size));
    EXPECT_TRUE(fails([&] { return SparseMatrix::load(archive); }, "ends too soon")) << size;
  }
}

}  // namespace
}  // namespace sang::test
