#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

void export_vectors(Session& session, const std::string& file, const VectorOptions& options) {
  const std::size_t count = session.database.export_vectors(file, options, session.context);
  report_count(session.console, "documents", count,
               "wrote " + counted(count, "vector") + " to " + file + ".");
}

void define(Command& command) {
  auto& file = command.value<std::string>();
  auto& options = command.value<VectorOptions>();
  command.option("--vectors", "FILE.libsvm", "The vectors that `similar` uses",
                 [&](Value path) { file = path; });
  vector_options(command, [&]() -> VectorOptions& { return options; });
  command.action([&](Session& session) {
    if (file.empty()) throw Error::usage("say what to export: --vectors FILE.libsvm.");
    export_vectors(session, file, options);
  });
}

}  // namespace

CommandDefinition export_command() {
  return {"export", "Write what the database holds to a file",
          "Example:\n  sang export --vectors pages.libsvm --no-pairs", define};
}

}  // namespace sang::cli
