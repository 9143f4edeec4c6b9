#include <cstdlib>

#include "tools/cli/own_commands.h"
#include "tools/options/groups.h"
#include "tools/server/api.h"
#include "tools/server/listener.h"

namespace sang::tools {
namespace {

void serve(Session& session, server::Settings settings, const std::optional<std::string>& model) {
  if (const char* token = std::getenv("SANG_TOKEN")) settings.token = token;
  settings.threads = session.context.threads;
  server::Listener listener(settings);
  server::Api api(settings, session.database.folder(),
                  model ? std::optional(TrainedModel::load(*model)) : std::nullopt,
                  [&](std::string_view text) { session.console.note(text); });
  if (session.console.wants_json()) {
    session.console.print_json(std::map<std::string, std::string>{{"url", listener.url()}});
  } else {
    session.console.print(listener.url() + "\n");
  }
  session.console.flush();
  listener.run(api);
}

void define_serve(Command& command) {
  auto& settings = command.value<server::Settings>();
  auto& model = command.value<std::optional<std::string>>();
  command.count("--port", "The port (default 8420; 0 takes a free one)", 0, [&](std::size_t port) {
    if (port > UINT16_MAX) throw Error::usage("a port is at most 65535.");
    settings.port = port;
  });
  command.option("--host", "ADDRESS", "Where to listen (default 127.0.0.1). Others need SANG_TOKEN",
                 [&](Value host) { settings.host = host; });
  command.option("--allow-host", "NAME", "A further name that Host and Origin may have",
                 settings.allowed_hosts);
  command.flag("--read-only", "Refuse all changes", settings.read_only);
  command.option("--model", "FILE", "Classify with what `export --model` wrote, and no database",
                 [&](Value file) { model = file; });
  command.count("--max-body", "The largest request, in MiB (default 64)", 1,
                [&](std::size_t mebibytes) { settings.most_body_bytes = mebibytes << 20; });
  command.count("--max-batch",
                "The most texts and files in a request; an archive or a file of records is one "
                "(default 1000)",
                1, [&](std::size_t count) { settings.most_inputs = count; });
  command.count("--max-connections", "The most connections at once (default 1000)", 1,
                [&](std::size_t count) { settings.most_connections = count; });
  command.count("--idle-timeout", "The seconds that a client may be silent (default 60)", 1,
                [&](std::size_t seconds) { settings.patience = std::chrono::seconds(seconds); });
  command.action([&](Session& session) { serve(session, settings, model); });
}

}  // namespace

CommandDefinition serve_command() {
  return {"serve", "Offer all this as a web page and an HTTP API",
          "Examples:\n"
          "  sang serve                            # then open the address that it prints\n"
          "  curl localhost:8420/api/classify -d '{\"text\": \"Giá vàng tăng mạnh\"}'\n"
          "  SANG_TOKEN=… sang serve --host 0.0.0.0 --model topics.sang",
          define_serve};
}

}  // namespace sang::tools
