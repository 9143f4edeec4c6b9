#include <gmock/gmock.h>

#include <random>

#include "ingest/containers/container.h"
#include "ingest/read.h"
#include "tests/fixtures/archives.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::vector<PackedFile> kTwoFiles{{"a.txt", "one"}, {"b/c.txt", "two"}};

std::string random_letters(std::size_t size) {
  std::mt19937 random(1);
  std::string letters(size, ' ');
  for (char& letter : letters) letter = static_cast<char>('a' + random() % 26);
  return letters;
}

TEST(Archives, AreKnownByContentAndReadInAnySteps) {
  const std::string tar = tar_of(kTwoFiles);
  for (const std::string& bytes :
       {zip_of(kTwoFiles), zip_of(kTwoFiles, "compression=store"), zip_of(kTwoFiles, "zip64"), tar,
        compressed(tar), compressed(tar, "xz"), compressed(tar, "bzip2"),
        compressed(tar, "zstd")}) {
    EXPECT_TRUE(is_container("", bytes));
    for (const std::size_t step : {1, 7, 4096}) {
      const Unpacked unpacked = unpack(bytes, "", step);
      EXPECT_THAT(unpacked.summary(), ElementsAre("a.txt=one", "b/c.txt=two"));
      EXPECT_EQ(unpacked.failure, "");
    }
  }
}

TEST(Archives, TextIsNoneWhateverItsName) {
  EXPECT_FALSE(is_container("a.zip", "PK is a name"));
  EXPECT_FALSE(is_container("a.tar", std::string(256, 'x') + "mustard"));
  EXPECT_FALSE(is_container("a.gz", ""));
}

TEST(Archives, ALoneCompressedFileIsOneMemberWithNoPath) {
  EXPECT_THAT(unpack(compressed("one")).summary(), ElementsAre("=one"));
  EXPECT_THAT(unpack(compressed("one ") + compressed("two")).summary(), ElementsAre("=one two"));
  EXPECT_THAT(unpack(compressed("")).summary(), ElementsAre("="));
}

TEST(Archives, RecordsInsideAreRead) {
  const std::string lines = compressed("text,label\none two,x\nthree four,y\n");
  EXPECT_THAT(unpack(lines, "data.csv.gz").summary(), ElementsAre("=one two", "=three four"));
  EXPECT_THAT(unpack(zip_of({{"data.csv.gz", lines}})).summary(),
              ElementsAre("data.csv.gz=one two", "data.csv.gz=three four"));
}

TEST(Archives, NestToEightLayers) {
  std::string bytes = "deep";
  for (int layer = 0; layer < 8; ++layer) bytes = zip_of({{"z", bytes}});
  EXPECT_THAT(unpack(bytes).summary(), ElementsAre("z/z/z/z/z/z/z/z=deep"));
  EXPECT_THAT(unpack(zip_of({{"z", bytes}, {"b", "kept"}})).summary(),
              ElementsAre(HasSubstr("more than 8 layers"), "b=kept"));
}

TEST(Archives, NamesAreComposedUtf8InTheCLocale) {
  for (const char* name : {"thể thao", "the\u0302\u0309 thao"}) {
    std::string zip = zip_of({{name, "x"}});
    EXPECT_THAT(unpack(zip).summary(), ElementsAre("thể thao=x"));
    zip[7] |= 0x08;  // The flag that says UTF-8.
    EXPECT_THAT(unpack(zip).summary(), ElementsAre("thể thao=x"));
    EXPECT_THAT(unpack(tar_of({{name, "x"}})).summary(), ElementsAre("thể thao=x"));
  }
  EXPECT_THAT(unpack(zip_of({{"caf\x82", "x"}})).summary(), ElementsAre("café=x"));
}

TEST(Archives, PathsStayInside) {
  EXPECT_THAT(unpack(tar_of({{"./a", "1"}, {"../../b", "2"}, {"/c//d/../e", "3"}})).summary(),
              ElementsAre("a=1", "b=2", "c/e=3"));
}

TEST(Archives, WhatIsNoDocumentIsPassedOver) {
  const Unpacked unpacked = unpack(tar_of({{"folder/", "", 'd'},
                                           {"a.txt", "one"},
                                           {"soft", "", 'l'},
                                           {"hard", "", 'h'},
                                           {"device", "", 'c'},
                                           {".git/config", "x"},
                                           {"__MACOSX/a.txt", "x"},
                                           {"~$port.docx", "x"},
                                           {"a.PNG", "x"},
                                           {"a.css", "x"},
                                           {"a.js", "x"}}));
  EXPECT_THAT(unpacked.summary(), ElementsAre("a.txt=one"));
  EXPECT_EQ(unpacked.passed_over, 9);
}

TEST(Archives, EncryptedEntriesAreNamed) {
  for (const char* options : {"encryption=zipcrypt", "encryption=aes256"}) {
    EXPECT_THAT(
        unpack(zip_of(kTwoFiles, options)).summary(),
        ElementsAre(StartsWith("a.txt!it is encrypted"), StartsWith("b/c.txt!it is encrypted")));
  }
}

TEST(Archives, AWrongChecksumLosesOneEntry) {
  std::string zip = zip_of(kTwoFiles);
  zip[zip.find("PK\7\x08") + 4] ^= 1;  // The checksum that follows the data.
  EXPECT_THAT(unpack(zip).summary(), ElementsAre(StartsWith("a.txt!it is damaged"), "b/c.txt=two"));
}

TEST(Archives, DataThatCannotBeInflatedLosesOneEntry) {
  std::string zip = zip_of({{"a.txt", random_letters(200'000)}, {"b.txt", "two"}});
  zip.replace(zip.find("a.txt") + 40, 30, 30, '\xFF');
  for (const std::size_t step : {1, 4096, 1 << 20}) {
    EXPECT_THAT(unpack(zip, "", step).summary(),
                ElementsAre(StartsWith("a.txt!it is damaged"), "b.txt=two"));
  }
}

TEST(Archives, ADamagedTarHeaderLosesOneEntry) {
  std::string tar = tar_of({{"a", "one"}, {"lost", random_letters(3000)}, {"c", "three"}});
  tar[tar.find("lost")] = 'x';
  EXPECT_THAT(unpack(tar).summary(), ElementsAre("a=one", "!part of it is damaged", "c=three"));
}

TEST(Archives, GzipsChecksumIsChecked) {
  std::string bytes = compressed(tar_of(kTwoFiles));
  bytes[bytes.size() - 6] ^= 1;
  EXPECT_THAT(unpack(bytes).failure, StartsWith("it is damaged"));
}

TEST(Archives, OneCutShortKeepsWhatCameBefore) {
  const std::vector<PackedFile> files{{"a", "one"}, {"b", random_letters(9000)}};
  for (const std::string& bytes : {zip_of(files), tar_of(files), compressed(tar_of(files))}) {
    const Unpacked unpacked = unpack(bytes.substr(0, bytes.size() / 2));
    EXPECT_THAT(unpacked.summary(), ElementsAre("a=one", "b!it is cut short"));
    EXPECT_EQ(unpacked.failure, "it is cut short");
  }
}

TEST(Archives, TheLimitHoldsWhenUnpacked) {
  const std::string huge(kMaxDocumentBytes + 1, 'a');
  EXPECT_THAT(unpack(compressed(huge, "zstd")).summary(), ElementsAre(HasSubstr("64 MiB")));
  EXPECT_THAT(unpack(zip_of({{"a", huge}, {"b", "kept"}}, "compression-level=1")).summary(),
              ElementsAre(HasSubstr("64 MiB"), "b=kept"));
}

TEST(Archives, OneThatUnpacksWithoutEndIsStopped) {
  const std::string zeros = compressed(std::string(1 << 24, '\0'), "zstd");
  std::string bytes = compressed(tar_of(kTwoFiles), "zstd");
  for (int i = 0; i < 10'000; ++i) bytes += zeros;
  const Unpacked unpacked = unpack(compressed(bytes));
  EXPECT_EQ(unpacked.members.size(), 2);
  EXPECT_THAT(unpacked.failure, HasSubstr("times its size"));
}

TEST(Archives, DamageAnywhereGivesOnlyErrors) {
  const std::vector<PackedFile> files{{"a", "one"}, {"b.zip", zip_of(kTwoFiles)}, {"c", "three"}};
  for (const std::string& bytes : {zip_of(files), tar_of(files), compressed(tar_of(files))}) {
    for (unsigned seed = 0; seed < 200; ++seed) EXPECT_NO_THROW(unpack(mutated(bytes, seed)));
  }
}

}  // namespace
}  // namespace sang::test
