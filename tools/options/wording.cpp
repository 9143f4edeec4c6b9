#include "tools/options/wording.h"

#include <algorithm>

#include "tools/commands/definitions.h"

namespace sang::tools {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// Of all commands, since one may fail for an option of another: `classify` trains when it must.
Wording::KeysByName offered_keys(Files files) {
  Wording::KeysByName keys;
  for (const CommandDefinition& definition : command_definitions()) {
    const Command command(definition.define);
    for (const Option& option : command.options()) {
      if (option.name.starts_with('-') && option.is_offered(files))
        keys.emplace(option.name, option.key());
    }
  }
  return keys;
}

// The length of the word, the quotation or the single other character that `text` begins with.
std::size_t piece_length(std::string_view text) {
  if (text[0] == '"' || text[0] == '`') return std::min(text.find(text[0], 1), text.size() - 1) + 1;
  return std::clamp<std::size_t>(text.find_first_of(" \n(\"`"), 1, text.size());
}

}  // namespace

void Wording::spare(std::string_view text) {
  if (text.find('-') != kNone) spared_.emplace(text);
}

const std::string* Wording::key_for(std::string_view word) const {
  if (!word.starts_with('-')) return nullptr;
  if (std::ranges::any_of(spared_, [&](const auto& text) { return text.find(word) != kNone; }))
    return nullptr;
  static const KeysByName with_files = offered_keys(Files::allowed);
  static const KeysByName without_files = offered_keys(Files::refused);
  for (const KeysByName* keys :
       {&special_, files_ == Files::allowed ? &with_files : &without_files}) {
    if (const auto found = keys->find(word); found != keys->end()) return &found->second;
  }
  return nullptr;
}

std::string Wording::of(std::string_view message) const {
  std::string worded;
  while (!message.empty()) {
    const std::string_view piece = message.substr(0, piece_length(message));
    const std::string_view word = piece.substr(0, piece.find_last_not_of(".,;:") + 1);
    const std::string* key = key_for(word);
    if (key != nullptr) worded += '`' + *key + '`';
    worded += piece.substr(key != nullptr ? word.size() : 0);
    message.remove_prefix(piece.size());
  }
  return worded;
}

}  // namespace sang::tools
