#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "tools/cli/own_commands.h"
#include "tools/cli/parser.h"

namespace sang::tools {
namespace {

// An option as a shell needs it.
struct Completed {
  std::string name;  // Empty for the arguments.
  std::string help;
  bool takes_value = false;
  bool takes_path = false;
  std::string words;  // The values that it is known to take, with spaces between.
};

std::string words_for(const Option& option) {
  std::vector<std::string> words(option.choices.begin(), option.choices.end());
  if (option.name == "--learner") {
    for (const LearnerInfo& learner : learners()) words.push_back(learner.name);
  }
  // In "FILE|none", the parts in small letters stand for themselves.
  const std::string kind(option.kind);
  for (const auto part : absl::StrSplit(kind, '|', absl::SkipEmpty())) {
    if (std::ranges::all_of(part, [](char c) { return std::islower(c) != 0; }))
      words.emplace_back(part);
  }
  return fmt::to_string(fmt::join(words, " "));
}

void append(std::vector<Completed>& all, const Command& command) {
  for (const Option& option : command.options()) {
    if (option.is_key_only()) continue;
    // Where an id is wanted, the path of its file will do.
    const bool is_id = option.kind == "ID" || (option.is_arguments() && option.choices.empty());
    all.push_back(
        {std::string(option.is_arguments() ? "" : option.name.substr(option.name.find(',') + 1)),
         std::string(option.help), option.type != Option::Type::flag,
         option.names_file() || option.kind == "PATH" || is_id, words_for(option)});
  }
}

// Those of a command, or with none, those that may come before one.
std::vector<Completed> options_of(const CommandDefinition* definition) {
  std::vector<Completed> all{{"--help", "Tell how to use it"}};
  if (definition != nullptr) {
    append(all, Command(definition->define));
  } else {
    all.push_back({"--version", "Print the version"});
  }
  CommonOptions unused;
  append(all, common_options(unused));
  return all;
}

// The same inside single quotes in all three shells.
std::string in_quotes(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

// Patterns for "COMMAND PREVIOUS-WORD WORD". Where they give no words, bash offers file names.
std::string bash_cases(const std::string& command, const std::vector<Completed>& options) {
  std::string values;
  std::string names;
  std::string arguments;
  for (const Completed& option : options) {
    const std::string words = option.takes_path ? "" : option.words;
    if (option.name.empty()) {
      arguments = words;
      continue;
    }
    names += option.name + " ";
    if (option.takes_value)
      values += fmt::format("    '{} {} '*) words='{}' ;;\n", command, option.name, words);
  }
  return values + fmt::format("    '{} '*) [[ $2 == -* ]] && words='{}' || words=\"{}\" ;;\n",
                              command, names, command.empty() ? "$commands" : arguments);
}

std::string for_bash() {
  std::string names;
  std::string cases = bash_cases("", options_of(nullptr));
  for (const CommandDefinition& command : program_commands()) {
    names += command.name + " ";
    cases += bash_cases(command.name, options_of(&command));
  }
  return fmt::format(R"(_sang() {{
  local words='' commands='{}' command='' word option=$3
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -z $command && " $commands" == *" $word "* ]] && command=$word
  done
  [[ $option == = ]] && option=${{COMP_WORDS[COMP_CWORD-2]}}
  case "$command $option $2" in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _sang sang
)",
                     names, cases);
}

// The words that describe these to `_arguments`.
std::string zsh_specs(const std::vector<Completed>& options) {
  std::string specs;
  for (const auto& [name, help, takes_value, takes_path, words] : options) {
    std::string spec = "*";
    if (!name.empty()) {
      spec += fmt::format("{}{}[{}]", name, takes_value && name.starts_with("--") ? "=" : "",
                          absl::StrReplaceAll(help, {{"]", "\\]"}}));
    }
    if (takes_value)
      spec += ":value:" + (takes_path ? "_files" : words.empty() ? " " : "(" + words + ")");
    specs += " \\\n      " + in_quotes(spec);
  }
  return specs;
}

std::string for_zsh() {
  std::string names;
  std::string cases;
  for (const CommandDefinition& command : program_commands()) {
    names += "\n    " + in_quotes(command.name + ":" + command.summary);
    cases +=
        fmt::format("    {}) _arguments{} ;;\n", command.name, zsh_specs(options_of(&command)));
  }
  return fmt::format(R"(#compdef sang
_sang() {{
  local context state state_descr line
  local -A opt_args
  local -a names=({})
  _arguments -A '-*'{} \
      ':command:{{_describe command names}}' '*::word:->rest' && return
  [[ $state == rest ]] || return
  case $words[1] in
{}  esac
}}
# It is either loaded from $fpath, to complete, or sourced.
if [[ $funcstack[1] == _sang ]]; then _sang "$@"; else compdef _sang sang; fi
)",
                     names, zsh_specs(options_of(nullptr)), cases);
}

std::string fish_lines(const std::string& command, const std::vector<Completed>& options) {
  std::string lines;
  for (const auto& [name, help, takes_value, takes_path, words] : options) {
    lines += fmt::format("complete -c sang -n '__sang_runs {}'", command);
    if (!name.empty()) {
      lines += fmt::format(" {} {}{} -d {}", name.starts_with("--") ? "-l" : "-s",
                           name.substr(name.find_first_not_of('-')), takes_value ? " -r" : "",
                           in_quotes(help));
    }
    if (takes_value) lines += takes_path ? " -F" : " -f";
    lines += words.empty() ? "\n" : " -a " + in_quotes(words) + "\n";
  }
  return lines;
}

std::string for_fish() {
  std::string names;
  std::string lines = fish_lines("", options_of(nullptr));
  for (const CommandDefinition& command : program_commands()) {
    names += " " + command.name;
    lines += fmt::format("complete -c sang -n __sang_runs -a {} -d {}\n", command.name,
                         in_quotes(command.summary));
    lines += fish_lines(command.name, options_of(&command));
  }
  return fmt::format(
      R"(# Whether the line's command is this one, or with no argument, whether it has none yet.
function __sang_runs
    set -l named (string match -r -- '^(?:{})$' (commandline -opc))
    test "$named[1]" = "$argv[1]"
end
complete -c sang -f
{})",
      absl::StrReplaceAll(names.substr(1), {{" ", "|"}}), lines);
}

void define_completion(Command& command) {
  auto& shell = command.value<std::string>();
  command.arguments("SHELL", "bash, zsh or fish", [&](const std::string& name) { shell += name; })
      .choices = {"bash", "zsh", "fish"};
  command.action([&](Session& session) {
    if (shell != "bash" && shell != "zsh" && shell != "fish")
      throw Error::usage("say which shell: bash, zsh or fish.");
    session.console.print(shell == "bash" ? for_bash() : shell == "zsh" ? for_zsh() : for_fish());
  });
}

}  // namespace

CommandDefinition completion_command() {
  return {"completion", "Print a shell's completion script",
          "Examples:\n"
          "  sang completion bash > ~/.local/share/bash-completion/completions/sang\n"
          "  sang completion fish > ~/.config/fish/completions/sang.fish\n"
          "  source <(sang completion zsh)          # in ~/.zshrc, after compinit",
          define_completion};
}

}  // namespace sang::tools
