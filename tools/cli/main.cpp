#include <cstdio>
#include <exception>
#include <new>
#include <string>

#include "tools/cli/parser.h"
#include "tools/cli/terminal.h"

namespace {

using namespace sang::tools;

enum ExitCode { kDone = 0, kFailed = 1, kWrongUsage = 2, kDoneWithSkips = 3 };

int run(int count, const char* const* arguments) {
  const Request request = parse_command_line(count, arguments);
  if (!request.command) return kDone;
  catch_interrupts();
  Terminal terminal(request.common.json, request.common.quiet);
  const sang::Database database(request.common.database);
  Session session{database, terminal, terminal.context(request.common.threads)};
  request.command->run(session);
  terminal.flush();
  return terminal.has_skipped() ? kDoneWithSkips : kDone;
}

int fail(const char* message, ExitCode code) {
  std::fprintf(stderr, "sang: %s\n", printable(message, /*multiline=*/true).c_str());
  return code;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return run(count, arguments);
  } catch (const sang::Error& error) {
    if (error.kind() != sang::Error::Kind::cancelled) {
      return fail(error.what(), error.kind() == sang::Error::Kind::usage ? kWrongUsage : kFailed);
    }
    die_of_interrupt();
    return kFailed;
  } catch (const std::bad_alloc&) {
    return fail("there is not enough memory. --no-pairs needs several times less.", kFailed);
  } catch (const std::exception& error) {
    return fail(error.what(), kFailed);
  }
}
