#include "engine/sources/analyzing.h"

#include "ingest/charset.h"

namespace sang {
namespace {

std::string read_list(const std::string& path, std::string_view option) {
  try {
    std::string buffer;
    return decode(read_file(path, buffer)).text;
  } catch (const Error& error) {
    throw Error("cannot read " + std::string(option) + " " + path + ": " + error.what());
  }
}

}  // namespace

Analysis overruled(Analysis current, const AnalysisOptions& options) {
  if (options.stopwords == "default") {
    current.stopwords.reset();
  } else if (options.stopwords) {
    current.stopwords =
        *options.stopwords == "none" ? "" : read_list(*options.stopwords, "--stopwords");
  }
  return current;
}

}  // namespace sang
