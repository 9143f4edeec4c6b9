#include "tools/options/keys.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>

namespace sang::tools {
namespace {

using Json = simdjson::dom::element;

std::string text_of(Json value, std::string_view key) {
  if (!value.is_string()) throw Error::usage(fmt::format("{} must be a string.", key));
  return std::string(value.get_string().value());
}

std::string scalar_of(Json value, std::string_view key) {
  if (value.is_number() || value.is_bool()) return simdjson::minify(value);
  if (value.is_string()) return text_of(value, key);
  throw Error::usage(fmt::format("{} takes one string, number, true or false.", key));
}

MemoryFile document_of(Json value) {
  if (!value.is_object() || value["text"].error() != simdjson::SUCCESS)
    throw Error::usage("each of documents must be an object with a text.");
  MemoryFile file;
  for (const auto [key, field] : simdjson::dom::object(value)) {
    if (field.is_null() && key != "text") continue;
    if (key == "text") {
      file.bytes = text_of(field, key);
    } else if (key == "label") {
      file.labels = {scalar_of(field, key)};
    } else if (key == "labels" && field.is_array()) {
      file.labels.emplace();
      for (const Json label : simdjson::dom::array(field))
        file.labels->push_back(scalar_of(label, key));
    } else {
      throw Error::usage(
          fmt::format("a document has text, and label or a list of labels, but not this {}.", key));
    }
  }
  return file;
}

}  // namespace

Keys::Found Keys::find(std::string_view key) const {
  std::string wanted(key);
  std::ranges::replace(wanted, '-', '_');
  const std::vector<Option>& options = command_.options();
  auto found = std::ranges::find(options, wanted, &Option::key);
  if (found == options.end()) {
    found = std::ranges::find_if(options, [&](const Option& option) {
      return option.is_repeated ? option.key() + "s" == wanted : option.key() == "no_" + wanted;
    });
  }
  if (found != options.end() && found->is_offered(wording_.files()))
    return {*found, found->key() == "no_" + wanted};
  if (found != options.end() && found->names_file()) {
    throw Error::usage(fmt::format(
        "{} names a file, and the server opens none for a client. Use the command line.", key));
  }
  std::vector<std::string> known;
  if (command_.input != nullptr) known.emplace_back("documents (a list)");
  for (const Option& option : options) {
    if (option.is_offered(wording_.files())) known.push_back(option.key());
  }
  throw Error::usage(fmt::format("there is no option \"{:.80}\". There are: {}.", key,
                                 known.empty() ? "none" : fmt::to_string(fmt::join(known, ", "))));
}

void Keys::set(std::string_view key, const std::string& value) {
  const auto [option, is_opposite] = find(key);
  if (option.kind != "TEXT") wording_.spare(value);  // No message repeats a whole document.
  try {
    if (option.type != Option::Type::flag) return option.set(value);
    const bool is_on = value.empty() || value == "true" || value == "1";
    if (!is_on && value != "false" && value != "0") throw Error::usage("give true or false.");
    if (is_on != is_opposite) option.set(value);
  } catch (const Error& error) {
    throw Error::usage(fmt::format("{}: {}", key, error.what()));
  }
}

void Keys::add(MemoryFile file) {
  wording_.spare(file.name);
  if (file.labels) {
    for (const std::string& label : *file.labels) wording_.spare(label);
  }
  command_.input->files.push_back(std::move(file));
}

void Keys::set_json(std::string_view object) {
  if (object.starts_with("\xEF\xBB\xBF")) object.remove_prefix(3);
  simdjson::dom::parser parser;
  simdjson::dom::object fields;
  if (const auto error = parser.parse(object.data(), object.size()).get(fields)) {
    throw Error::usage(fmt::format(R"(this is no JSON object such as {{"text": "…"}}: {})",
                                   simdjson::error_message(error)));
  }
  for (const auto [key, value] : fields) {
    if (key == "documents" && command_.input != nullptr && value.is_array()) {
      is_batch_ = true;
      for (const Json each : simdjson::dom::array(value)) add(document_of(each));
      continue;
    }
    const Option& option = find(key).option;
    const auto set_one = [&, key = key](Json one) {
      set(key, option.kind == "TEXT" ? text_of(one, key) : scalar_of(one, key));
    };
    if (value.is_array() && option.is_repeated) {
      is_batch_ = is_batch_ || option.kind == "TEXT";
      for (const Json each : simdjson::dom::array(value)) set_one(each);
    } else if (value.is_object() && option.kind == "KEY=VALUE") {
      for (const auto [name, setting] : simdjson::dom::object(value))
        set(key, fmt::format("{}={}", name, scalar_of(setting, name)));
    } else if (!value.is_null()) {
      set_one(value);
    }
  }
}

}  // namespace sang::tools
