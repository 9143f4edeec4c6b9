#include "tools/options/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <utility>

namespace sang::tools {
namespace {

template <typename Number>
Number parse_number(const std::string& text, Number least, Number most, const std::string& wanted) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() ||
      !(value >= least && value <= most)) {
    throw Error::usage("\"" + text + "\" is not " + wanted + ".");
  }
  return value;
}

}  // namespace

std::string Option::shown_value() const {
  return choices.empty() ? std::string(kind) : fmt::to_string(fmt::join(choices, "|"));
}

std::string Option::key() const {
  std::string key(name.substr(name.find_first_not_of('-')));
  for (char& c : key) c = c == '-' ? '_' : static_cast<char>(std::tolower(c));
  return key;
}

bool Option::names_file() const {
  return std::ranges::any_of(std::array{"FILE", "FOLDER", "DIR", "SOURCE"},
                             [&](const char* word) { return kind.contains(word); });
}

bool Option::is_offered(Files files) const {
  return name != "ARGUMENTS" && (files == Files::allowed || !names_file());
}

void Command::flag(Text name, Text help, std::function<void()> set) {
  option(name, "", help, [set = std::move(set)](const std::string&) { set(); }).type =
      Option::Type::flag;
}

void Command::flag(Text name, Text help, bool& value) {
  flag(name, help, [&value] { value = true; });
}

Option& Command::option(Text name, Text kind, Text help, Setter set) {
  return options_.emplace_back(Option{name, kind, help, std::move(set)});
}

void Command::option(Text name, Text kind, Text help, std::vector<std::string>& values) {
  option(name, kind, help, [&values](const std::string& value) {
    values.push_back(value);
  }).is_repeated = true;
}

Option& Command::count(Text name, Text help, std::size_t least,
                       std::function<void(std::size_t)> set) {
  Option& added = option(name, "N", help, [least, set = std::move(set)](const std::string& text) {
    set(parse_number<std::size_t>(text, least, INT32_MAX,
                                  "a whole number from " + std::to_string(least) + " up"));
  });
  added.type = Option::Type::count;
  return added;
}

void Command::share(Text name, Text help, std::function<void(double)> set) {
  option(name, "0..1", help, [set = std::move(set)](const std::string& text) {
    set(parse_number(text, 0.0, 1.0, "a number from 0 to 1"));
  }).type = Option::Type::share;
}

void Command::choice(Text name, std::vector<Text> choices, Text help,
                     std::function<void(std::size_t)> set) {
  Option& added = option(name, "", help, [choices, set = std::move(set)](const std::string& text) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end())
      throw Error::usage(fmt::format("\"{}\" is not one of {}.", text, fmt::join(choices, "|")));
    set(found - choices.begin());
  });
  added.type = Option::Type::choice;
  added.choices = std::move(choices);
}

Option& Command::arguments(Text name, Text help, Setter set) {
  Option& added = option(name, name, help, std::move(set));
  added.is_repeated = true;
  return added;
}

}  // namespace sang::tools
