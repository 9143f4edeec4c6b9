#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "tools/cli/own_commands.h"
#include "tools/cli/parser.h"
#include "tools/web/assets.h"

namespace sang::tools {
namespace {

namespace fs = std::filesystem;

void unpack_sample() {
  constexpr std::string_view kPrefix = "sample/";
  for (const auto& [name, bytes] : web::assets()) {
    if (!name.starts_with(kPrefix)) continue;
    const fs::path path = name.substr(kPrefix.size());
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
      throw Error("cannot write " + fs::absolute(path).string() + ". Is the disk full?");
  }
}

void tour(const Session& outer) {
  const Database database("sang.db");
  Session session{database, outer.console, outer.context};
  for (const std::vector<const char*>& words :
       std::vector<std::vector<const char*>>{{"sang", "index", "pages"},
                                             {"sang", "classify", "new"},
                                             {"sang", "classify", "new/bong-da.html", "--explain"},
                                             {"sang", "similar", "new/bong-da.html", "-k", "5"}}) {
    if (!session.console.wants_json())
      session.console.print(fmt::format("\n$ {}\n", fmt::join(words, " ")));
    session.console.flush();
    parse_command_line(static_cast<int>(words.size()), words.data()).command->run(session);
  }
  session.console.flush();
}

// A folder of its own, which goes when this does.
struct Scratch {
  Scratch() {
    if (mkdtemp(path.data()) == nullptr) throw Error("cannot make " + path + ". Set TMPDIR.");
  }
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  std::string path = fs::absolute(fs::temp_directory_path()) / "sang-demo-XXXXXX";
};

void define_demo(Command& command) {
  auto& kept = command.value<std::optional<fs::path>>();
  command.option("--keep", "FOLDER", "Leave the pages and the database in this new folder",
                 [&](const std::string& path) { kept = path; });
  command.action([&](Session& session) {
    if (kept && fs::exists(*kept) && !(fs::is_directory(*kept) && fs::is_empty(*kept)))
      throw Error::usage(kept->string() + " is there already. Give --keep a new name.");
    std::optional<Scratch> scratch;
    const fs::path folder = kept ? *kept : fs::path(scratch.emplace().path);
    fs::create_directories(folder);
    fs::current_path(folder);
    unpack_sample();
    tour(session);
    session.console.note(kept ? "go on in " + kept->string() + " with `sang eval` or `sang serve`."
                              : "`sang demo --keep FOLDER` leaves these pages to try more on.");
  });
}

}  // namespace

CommandDefinition demo_command() {
  return {"demo", "Index, classify and search a small built-in sample",
          "Examples:\n  sang demo\n  sang demo --keep sample && cd sample && sang serve",
          define_demo};
}

}  // namespace sang::tools
