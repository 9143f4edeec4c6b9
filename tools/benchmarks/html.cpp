// Times sang and libxml2's SAX parser, in turn, as they take all the text from a folder of UTF-8
// pages held in memory. Prints a line of JSON for each round.

#include <libxml/HTMLparser.h>

#include <chrono>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "ingest/html/page.h"

namespace {

std::vector<std::string> read_pages(const std::filesystem::path& folder) {
  std::vector<std::string> pages;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    pages.push_back(bytes.str());
  }
  return pages;
}

std::string text_by_sang(const std::string& page) { return sang::read_html(page).text; }

std::string text_by_libxml2(const std::string& page) {
  const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                              htmlFreeParserCtxt);
  std::string text;
  parser->_private = &text;
  *parser->sax = {};
  parser->sax->characters = [](void* context, const xmlChar* bytes, int size) {
    static_cast<std::string*>(static_cast<htmlParserCtxt*>(context)->_private)
        ->append(reinterpret_cast<const char*>(bytes), size);
  };
  // Without this, scripts and styles would arrive as characters.
  parser->sax->cdataBlock = [](void*, const xmlChar*, int) {};
  htmlCtxtReadMemory(
      parser.get(), page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
      HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
  return text;
}

double seconds_to_read(const std::vector<std::string>& pages,
                       std::string (*text_of)(const std::string&)) {
  const auto start = std::chrono::steady_clock::now();
  std::size_t size = 0;
  for (const std::string& page : pages) size += text_of(page).size();
  if (size == 0) throw std::runtime_error("the pages have no text");
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: bench_html FOLDER ROUNDS");
  const std::vector<std::string> pages = read_pages(argv[1]);
  for (int rounds = std::stoi(argv[2]); rounds > 0; --rounds) {
    std::cout << R"({"sang": )" << seconds_to_read(pages, text_by_sang) << R"(, "libxml2": )"
              << seconds_to_read(pages, text_by_libxml2) << R"(, "version": ")"
              << LIBXML_DOTTED_VERSION << "\"}\n";
  }
  return EXIT_SUCCESS;
} catch (const std::exception& error) {
  std::cerr << "bench_html: " << error.what() << '\n';
  return EXIT_FAILURE;
}
