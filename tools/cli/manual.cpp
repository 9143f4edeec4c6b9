#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "tools/cli/own_commands.h"
#include "tools/cli/parser.h"

namespace sang::tools {
namespace {

// \& keeps a line that begins with a dot or a quote from being a request.
std::string roff(std::string_view text) {
  return "\\&" +
         absl::StrReplaceAll(
             std::string(text),
             {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"\n", "\n\\&"}});
}

std::string options_of(const Command& command) {
  std::string text;
  for (const Option& option : command.options()) {
    if (option.is_key_only()) continue;
    text +=
        fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.name),
                    roff(option.is_arguments() ? "..." : option.shown_value()), roff(option.help));
  }
  return text;
}

std::string manual() {
  CommonOptions unused;
  std::string page = fmt::format(R"(.\" -*- coding: utf-8 -*-
.TH SANG 1 "" "sang {}"
.SH NAME
sang \- sort documents by topic, and find similar ones
.SH SYNOPSIS
\fBsang\fR \fICOMMAND\fR [\fIOPTION\fR]... [\fIARGUMENT\fR]...
.SH DESCRIPTION
Index a folder that has a subfolder for each label, and then classify new documents or find
similar ones. Results go to standard output, and notes to standard error.
.SH OPTIONS
Every command takes these.
{}.SH COMMANDS
)",
                                 version(), options_of(common_options(unused)));
  for (const CommandDefinition& each : program_commands()) {
    page += fmt::format(".SS sang {}\n{}.\n{}.PP\n.EX\n{}\n.EE\n", each.name, roff(each.summary),
                        options_of(Command(each.define)), roff(each.examples));
  }
  return page + R"(.SH ENVIRONMENT
.TP
.B SANG_DB
The database, unless \-\-db names one.
.TP
.B SANG_TOKEN
The secret that \fBsang serve\fR asks of its clients.
.SH EXIT STATUS
0 if it is done, 1 if it failed, 2 for wrong usage, and 3 if it is done but some inputs were skipped.
)";
}

void define_manual(Command& command) {
  command.action([](Session& session) { session.console.print(manual()); });
}

}  // namespace

CommandDefinition manual_command() {
  return {"manual", "Print the man page", "Example:\n  sang manual | man -l -", define_manual};
}

}  // namespace sang::tools
