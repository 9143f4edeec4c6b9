#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "tools/cli/own_commands.h"
#include "tools/cli/parser.h"

namespace sang::tools {
namespace {

// An option as a shell needs it.
struct Completed {
  std::string name;
  std::string help;
  bool takes_value;
  std::string choices;  // With spaces between. If there are none, file names are offered.
};

std::vector<Completed> options_of(const CommandDefinition& definition) {
  CommonOptions unused;
  std::vector<Completed> all;
  for (const Command& command : {Command(definition.define), common_options(unused)}) {
    for (const Option& option : command.options()) {
      if (option.name[0] != '-') continue;
      std::vector<std::string> choices(option.choices.begin(), option.choices.end());
      if (option.name == "--learner") {
        for (const LearnerInfo& learner : learners()) choices.push_back(learner.name);
      }
      all.push_back({std::string(option.name.substr(option.name.find(',') + 1)),
                     std::string(option.help), option.type != Option::Type::flag,
                     fmt::to_string(fmt::join(choices, " "))});
    }
  }
  return all;
}

// The same inside single quotes in all three shells.
std::string quoted(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

std::string for_bash() {
  std::string names;
  std::string cases;
  for (const CommandDefinition& command : program_commands()) {
    names += command.name + " ";
    std::string options = "--help";
    for (const Completed& option : options_of(command)) {
      options += " " + option.name;
      if (!option.choices.empty())
        cases += fmt::format("    '{} {} '*) words='{}' ;;\n", command.name, option.name,
                             option.choices);
    }
    cases +=
        fmt::format("    '{} '*' -'*) [[ $2 == -* ]] && words='{}' ;;\n", command.name, options);
  }
  return fmt::format(R"(_sang() {{
  local words='' commands='{}' command='' word option=$3
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -z $command && " $commands" == *" $word "* ]] && command=$word
  done
  [[ -z $command && $option != --db ]] && words="$commands--help --version"
  [[ $option == = ]] && option=${{COMP_WORDS[COMP_CWORD-2]}}
  case "$command $option $2" in
    'completion completion '*) words='bash zsh fish' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _sang sang
)",
                     names, cases);
}

std::string for_zsh() {
  std::string names;
  std::string cases;
  for (const CommandDefinition& command : program_commands()) {
    names += "\n  " + quoted(command.name + ":" + command.summary);
    cases += "  " + command.name + ") _arguments";
    for (const auto& [name, help, takes_value, choices] : options_of(command)) {
      const std::string value = choices.empty() ? ":value:_files" : ":value:(" + choices + ")";
      cases += " \\\n    " + quoted(fmt::format("*{}[{}]{}", name, help, takes_value ? value : ""));
    }
    cases += " '*:file:_files' ;;\n";
  }
  return fmt::format(R"(#compdef sang
local -a names=({})
if ((CURRENT == 2)); then _describe command names; return; fi
shift words; ((CURRENT--))
case $words[1] in
{}esac
)",
                     names, cases);
}

std::string for_fish() {
  std::string script;
  for (const CommandDefinition& command : program_commands()) {
    script += fmt::format("complete -c sang -f -n __fish_use_subcommand -a {} -d {}\n",
                          command.name, quoted(command.summary));
    for (const auto& [name, help, takes_value, choices] : options_of(command)) {
      const std::string value = choices.empty() ? " -r" : " -x -a " + quoted(choices);
      script += fmt::format("complete -c sang -n '__fish_seen_subcommand_from {}' {} {}{} -d {}\n",
                            command.name, name.size() == 2 ? "-s" : "-l",
                            name.substr(name.find_first_not_of('-')), takes_value ? value : "",
                            quoted(help));
    }
  }
  return script;
}

void define(Command& command) {
  auto& shell = command.value<std::string>();
  command.arguments("SHELL", "bash, zsh or fish", [&](const std::string& name) { shell += name; });
  command.action([&](Session& session) {
    if (shell != "bash" && shell != "zsh" && shell != "fish")
      throw Error::usage("say which shell: bash, zsh or fish.");
    session.console.print(shell == "bash" ? for_bash() : shell == "zsh" ? for_zsh() : for_fish());
  });
}

}  // namespace

CommandDefinition completion_command() {
  return {"completion", "Print a shell's completion script",
          "Example:\n  sang completion bash > ~/.local/share/bash-completion/completions/sang",
          define};
}

}  // namespace sang::tools
