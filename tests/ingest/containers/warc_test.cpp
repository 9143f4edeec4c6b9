#include <gmock/gmock.h>

#include "ingest/containers/container.h"
#include "ingest/read.h"
#include "tests/fixtures/archives.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string record(const std::string& kind, const std::string& type, const std::string& block) {
  return "WARC/1.0\r\nWARC-Type: " + kind + "\r\nWARC-Target-URI: <http://example.org/a>\r\n" +
         "Content-Type: " + type + "\r\ncontent-length: " + std::to_string(block.size()) +
         "\r\n\r\n" + block + "\r\n\r\n";
}

std::string response(const std::string& body, const std::string& fields = "Content-Type: text/html",
                     const std::string& status = "200 OK") {
  return record("response", "application/http; msgtype=response",
                "HTTP/1.1 " + status + "\r\n" + fields + "\r\n\r\n" + body);
}

std::vector<std::string> texts(const std::string& warc) {
  std::vector<std::string> found;
  for (const Member& member : unpack(warc, "", 5).members) {
    found.push_back(member.damage.empty() ? main_text(read_document(member.bytes)) : member.damage);
  }
  return found;
}

TEST(Warc, AResponseIsARecordNamedByItsAddress) {
  const std::string warc = response("<p>one");
  EXPECT_TRUE(is_container("", warc));
  const Member member = unpack(warc).members.at(0);
  EXPECT_TRUE(member.is_record);
  EXPECT_EQ(member.id, "http://example.org/a");
  EXPECT_EQ(member.url, "http://example.org/a");
}

TEST(Warc, ResponsesResourcesAndConversionsAreRead) {
  std::string plain;
  std::string each_compressed;
  for (const std::string& one :
       {record("warcinfo", "application/warc-fields", "software: x"),
        record("request", "application/http", "GET / HTTP/1.1\r\n\r\n"), response("<p>one"),
        record("resource", "text/html", "<p>two"), record("conversion", "text/plain", "three")}) {
    plain += one;
    each_compressed += compressed(one);
  }
  EXPECT_THAT(texts(plain), ElementsAre("one", "two", "three"));
  EXPECT_THAT(texts(each_compressed), ElementsAre("one", "two", "three"));
}

TEST(Warc, RedirectsErrorsAndImagesArePassedOver) {
  const Unpacked unpacked =
      unpack(response("moved", "Content-Type: text/html", "301 Moved") +
             response("gone", "Content-Type: text/html", "404 Not Found") +
             response("x", "Content-Type: image/png") + response("x", "Content-Type: text/css"));
  EXPECT_TRUE(unpacked.members.empty());
  EXPECT_EQ(unpacked.passed_over, 4);
}

TEST(Warc, TheServersCharsetIsUsed) {
  EXPECT_THAT(texts(response("\xC4\xC1", "Content-Type: text/html; charset=koi8-r")),
              ElementsAre("да"));
}

TEST(Warc, ChunksAreJoinedAndCompressionUndone) {
  const std::string chunked = "Transfer-Encoding: chunked";
  EXPECT_THAT(texts(response("2;x=y\r\nfo\r\n2\r\nur\r\n0\r\n\r\n", chunked)), ElementsAre("four"));
  const std::string gzip = compressed("four");
  EXPECT_THAT(texts(response(gzip, "Content-Encoding: gzip")), ElementsAre("four"));
  std::string chunks;
  for (const char byte : gzip) chunks += std::string("1\r\n") + byte + "\r\n";
  EXPECT_THAT(texts(response(chunks + "0\r\n\r\n", chunked + "\r\nContent-Encoding: gzip")),
              ElementsAre("four"));
  // Bare deflate is gzip without its header and trailer.
  EXPECT_THAT(texts(response(gzip.substr(10, gzip.size() - 18), "Content-Encoding: deflate")),
              ElementsAre("four"));
}

TEST(Warc, ABodyThatTheCrawlerDecodedIsKept) {
  EXPECT_THAT(texts(response("a plain\n", "Transfer-Encoding: chunked\r\nContent-Encoding: gzip")),
              ElementsAre("a plain"));
}

TEST(Warc, ADamagedRecordLosesNoOther) {
  const std::string no_length = "WARC/1.0\r\nContent-Length: many\r\n\r\nlost\r\n\r\n";
  EXPECT_THAT(texts(no_length + response("one") + "stray\r\n" + response("two") +
                    response("x", "Content-Encoding: br")),
              ElementsAre(HasSubstr("Content-Length"), "one", HasSubstr("no record"), "two",
                          HasSubstr("Brotli")));
}

TEST(Warc, OneCutShortKeepsWhatCameBefore) {
  const std::string warc = response("one") + response("a longer page");
  const Unpacked unpacked = unpack(warc.substr(0, warc.size() - 10));
  EXPECT_EQ(unpacked.members.size(), 1);
  EXPECT_EQ(unpacked.failure, "it is cut short");
}

TEST(Warc, DamageAnywhereGivesOnlyErrors) {
  const std::string warc =
      response("2\r\nab\r\n0\r\n\r\n", "Transfer-Encoding: chunked") + response(compressed("x"));
  for (unsigned seed = 0; seed < 500; ++seed) EXPECT_NO_THROW(unpack(mutated(warc, seed)));
}

}  // namespace
}  // namespace sang::test
