#include <gmock/gmock.h>

#include <cstdlib>

#include "ingest/containers/container.h"
#include "ingest/formats/child_process.h"
#include "ingest/read.h"
#include "ingest/unicode.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/errors.h"

namespace sang::test {
namespace {

using testing::ElementsAre;

// Each block, after "T:" for a title, "H:" for a heading and "B:" for boilerplate.
std::vector<std::string> blocks(std::string_view bytes, std::string_view name = {}) {
  const Document document = read_document(bytes, name);
  std::vector<std::string> found;
  for (const Block& block : document.blocks) {
    std::string text = block.boilerplate ? "B:" : "";
    if (block.field == Field::title) text += "T:";
    if (block.field == Field::heading) text += "H:";
    found.push_back(text.append(document.text_of(block)));
  }
  return found;
}

testing::AssertionResult is_refused(std::string_view bytes, std::string_view words) {
  return fails([&] { return read_document(bytes); }, words);
}

std::string docx(const std::string& body, std::vector<PackedFile> parts = {}) {
  parts.insert(parts.begin(), {"[Content_Types].xml", "<Types/>"});
  parts.push_back({"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"});
  return zip_of(parts);
}

std::string run(const std::string& text) { return "<w:r><w:t>" + text + "</w:t></w:r>"; }

std::string paragraph(const std::string& runs, const std::string& style = "Normal") {
  return "<w:p><w:pPr><w:pStyle w:val='" + style + "'/><w:tabs><w:tab/></w:tabs></w:pPr>" + runs +
         "</w:p>";
}

TEST(Docx, IsOneDocumentEvenInAnArchive) {
  const std::string bytes = docx(paragraph(run("one")));
  EXPECT_FALSE(is_container("", bytes));
  EXPECT_THAT(unpack(zip_of({{"a", bytes}}, "compression=store")).summary(),
              ElementsAre("a=" + bytes));
  EXPECT_TRUE(is_container("", zip_of({{"word/a.txt", "a label may be called word"}})));
}

TEST(Docx, RunsJoinAndSpacesStay) {
  EXPECT_THAT(blocks(docx(paragraph(run("bó") + run("ng") + run(" ") + run("đá &amp;") +
                                    "<w:r><w:tab/><w:t>a</w:t><w:br/><w:t>b</w:t></w:r>"))),
              ElementsAre("bóng đá &\ta\nb"));
}

TEST(Docx, StylesGiveTitleAndHeadingsInAnyLanguage) {
  const PackedFile styles{
      "word/styles.xml",
      "<w:styles><w:style w:styleId='u1'><w:name w:val='heading 1'/></w:style></w:styles>"};
  EXPECT_THAT(
      blocks(docx(paragraph(run("a"), "Title") + paragraph(run("b"), "u1") + paragraph(run("c")),
                  {styles})),
      ElementsAre("T:a", "H:b", "c"));
}

TEST(Docx, ThePropertiesGiveATitleIfTheTextHasNone) {
  const PackedFile core{"docProps/core.xml", "<cp:core><dc:title>stored</dc:title></cp:core>"};
  EXPECT_THAT(blocks(docx(paragraph(run("a")), {core})), ElementsAre("T:stored", "a"));
  EXPECT_THAT(blocks(docx(paragraph(run("a"), "Title"), {core})), ElementsAre("T:a"));
}

TEST(Docx, CellsAndFootnotesAreBlocks) {
  const PackedFile notes{"word/footnotes.xml",
                         "<w:footnotes>" + paragraph(run("c")) + "</w:footnotes>"};
  EXPECT_THAT(blocks(docx("<w:tbl><w:tr><w:tc>" + paragraph(run("a")) + "</w:tc><w:tc>" +
                              paragraph(run("b")) + "</w:tc></w:tr></w:tbl>",
                          {notes})),
              ElementsAre("a", "b", "c"));
}

TEST(Docx, TrackedChangesAreAccepted) {
  EXPECT_THAT(
      blocks(docx(paragraph("<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:moveFrom>" +
                            run("moved") + "</w:moveFrom><w:ins>" + run("new") + "</w:ins>"))),
      ElementsAre("new"));
}

TEST(Docx, HiddenTextIsLeftOut) {
  const auto with = [](const std::string& properties, const std::string& text) {
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>";
  };
  const PackedFile styles{
      "word/styles.xml",
      R"(<w:styles><w:style w:styleId="secret"><w:rPr><w:vanish/></w:rPr></w:style>)"
      R"(<w:style w:styleId="heir"><w:basedOn w:val="secret"/></w:style></w:styles>)"};
  const std::string by_style = R"(<w:rStyle w:val="heir"/>)";
  const std::string body =
      paragraph(run("a") + with("<w:vanish/>", "x") + with(by_style, "x") + with("<w:b/>", "b")) +
      paragraph(run("x") + with(R"(<w:vanish w:val="0"/>)", "c") + with(by_style, "d"), "secret");
  EXPECT_THAT(blocks(docx(body, {styles})), ElementsAre("ab", "cd"));
}

TEST(Docx, DeepNestingNeedsNoStack) {
  std::string body;
  for (int i = 0; i < 100'000; ++i) body += "<w:p>";
  body += run("deep");
  for (int i = 0; i < 100'000; ++i) body += "</w:p>";
  EXPECT_THAT(blocks(docx(body)), ElementsAre("deep"));
}

TEST(Docx, OldVietnameseFontsAreRead) {
  EXPECT_THAT(blocks(docx(paragraph(run("Vie") + run("ät Nam")))), ElementsAre("Việt Nam"));
}

TEST(Docx, DamageIsNamed) {
  EXPECT_TRUE(is_refused(docx("<w:p>"), "XML is damaged"));
  EXPECT_TRUE(is_refused(docx("").substr(0, 100), "cut short"));
}

TEST(Office, OtherFormatsAreNamedAndNotUnpacked) {
  const std::string workbook = zip_of({{"_rels/.rels", ""}, {"xl/workbook.xml", "<a/>"}});
  const std::string odt = zip_of({{"mimetype", "application/x"}, {"content.xml", "<a/>"}});
  EXPECT_FALSE(is_container("", workbook) || is_container("", odt));
  EXPECT_TRUE(is_refused(workbook, "Excel"));
  EXPECT_TRUE(is_refused(odt, "OpenDocument"));
  EXPECT_TRUE(is_refused(zip_of({{"ppt/presentation.xml", "<a/>"}}), "PowerPoint"));
  EXPECT_TRUE(is_refused("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1 and so on", "old or encrypted Office"));
  EXPECT_TRUE(is_refused("{\\rtf1\\ansi a}", "RTF"));
}

TEST(Markdown, IsKnownOnlyByName) {
  EXPECT_THAT(blocks("# a", "notes.txt"), ElementsAre("# a"));
  EXPECT_THAT(blocks("# a", "NOTES.MD.gz"), ElementsAre("H:a"));
}

TEST(Markdown, MarkupIsNotText) {
  EXPECT_THAT(blocks("Head\n===\n\n*a* b**c**d `<p>` &amp; <script>\ne\n\n```c\nf < g\n```\n\n"
                     "- h\n- i\n\n|j|k|\n|---|---|\n|l|m|\n\n<div>n</div>\n",
                     "a.md"),
              ElementsAre("H:Head", "a bcd <p> & e", "f < g", "h", "i", "j", "k", "l", "m", "n"));
}

TEST(Markdown, LinksAreKeptAndNeverBoilerplate) {
  const std::string text = "- [one](a.html)\n- [two][2]\n\n[2]: b.html\n\n<nav>three</nav>";
  EXPECT_THAT(blocks(text, "a.md"), ElementsAre("one", "two", "three"));
  EXPECT_EQ(read_document(text, "a.md").links.at(1).target, "b.html");
}

TEST(Markdown, FrontMatterGivesOnlyTheTitle) {
  EXPECT_THAT(blocks("---\r\ntitle: \"a: b\"\r\ntags:\r\n - x\r\n---\r\nc", "a.md"),
              ElementsAre("T:a: b", "c"));
  EXPECT_THAT(blocks("---\rtitle: a\r---\rc", "a.md"), ElementsAre("T:a", "c"));
  EXPECT_THAT(blocks("+++\ntitle = 'a'\n+++\nc", "a.md"), ElementsAre("T:a", "c"));
  EXPECT_THAT(blocks("---\nprose\n\n---\nc", "a.md"), ElementsAre("prose", "c"));
}

std::string mhtml(const std::string& encoding, const std::string& body) {
  return "From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n"
         "\ttype=\"text/html\";\r\n\tboundary=\"--b=1\"\r\n\r\n"
         "----b=1\r\nContent-Type: text/css\r\n\r\np {}\r\n"
         "----b=1\r\nContent-Type: text/html; charset=koi8-r\r\nContent-Transfer-Encoding: " +
         encoding + "\r\nContent-Location: https://example.org/a\r\n\r\n" + body +
         "\r\n----b=1\r\nContent-Type: text/html\r\n\r\nframe\r\n----b=1--\r\n";
}

TEST(Mhtml, TheFirstHtmlPartIsReadInItsCharset) {
  for (const std::string& bytes :
       {mhtml("quoted-printable", "<p id=3Dx>=C4=\r\n=C1"), mhtml("BASE64", "PHA+\r\nxME=\r\n"),
        mhtml("binary", "<p>\xC4\xC1")}) {
    EXPECT_THAT(blocks(bytes), ElementsAre("да"));
    EXPECT_EQ(read_document(bytes).url, "https://example.org/a");
  }
}

TEST(Mhtml, OneWithNoPageIsNamed) {
  EXPECT_TRUE(
      is_refused("Content-Type: multipart/related; boundary=b\n\n--b\n\nx", "no HTML part"));
}

// Poppler rebuilds the table of objects that this leaves out.
std::string pdf(const std::string& drawing, const std::string& trailer = "") {
  return "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
         "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
         "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<<"
         "/F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>>>endobj\n"
         "4 0 obj<</Length " +
         std::to_string(drawing.size()) + ">>stream\n" + drawing +
         "\nendstream\nendobj\ntrailer\n<</Root 1 0 R" + trailer + ">>\n%%EOF\n";
}

TEST(Pdf, ItsTextIsRead) {
  EXPECT_THAT(blocks(pdf("BT /F 12 Tf 50 700 Td (caf\\351 au lait) Tj ET")),
              ElementsAre("café au lait"));
}

TEST(Pdf, OldVietnameseFontsAreRead) {
  EXPECT_THAT(blocks(pdf("BT /F 12 Tf 50 700 Td (Vi\\326t Nam) Tj ET")), ElementsAre("Việt Nam"));
}

TEST(Pdf, OneWithNoTextToGiveSaysWhy) {
  const std::string key = "(" + std::string(32, 'k') + ")";
  EXPECT_TRUE(is_refused(pdf("0 0 9 9 re f"), "perhaps a scan"));
  EXPECT_TRUE(is_refused("%PDF-1.4\nnothing", "damaged"));
  EXPECT_TRUE(is_refused(
      pdf("", "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>"),
      "encrypted"));
}

TEST(Pdf, AMissingProgramIsNamed) {
  const char* current = std::getenv("PATH");
  const std::string path = current == nullptr ? "/usr/bin:/bin" : current;
  setenv("PATH", "/nonexistent", 1);
  EXPECT_TRUE(is_refused(pdf(""), "poppler-utils"));
  setenv("PATH", path.c_str(), 1);
}

TEST(ChildProcess, IsHeldToItsLimitsAndMayIgnoreItsInput) {
  using End = ChildResult::End;
  const ChildLimits limits{std::chrono::seconds(100), 1 << 21};
  const std::string input(1 << 20, 'a');
  EXPECT_EQ(run_child({"cat"}, input, limits).output, input);
  EXPECT_EQ(run_child({"false"}, input, limits).end, End::failed);
  EXPECT_EQ(run_child({"yes"}, "", limits).end, End::too_much_output);
  EXPECT_EQ(run_child({"sleep", "100"}, "", {std::chrono::seconds(0), 1}).end, End::out_of_time);
}

TEST(Formats, DamageAnywhereGivesValidTextOrAnError) {
  for (const std::string& bytes : {docx(paragraph(run("é"))), mhtml("quoted-printable", "=C4=\r\n"),
                                   std::string("---\ntitle: é\n---\n# [é](b) *c*\n\n|a|\n|-|\n")}) {
    for (unsigned seed = 0; seed < 300; ++seed) {
      try {
        EXPECT_TRUE(is_utf8(read_document(mutated(bytes, seed), "a.md").text));
      } catch (const Error& error) {
        EXPECT_TRUE(is_utf8(error.what()));
      }
    }
  }
}

}  // namespace
}  // namespace sang::test
