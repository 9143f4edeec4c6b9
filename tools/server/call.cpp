#include "tools/server/call.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "tools/options/keys.h"
#include "tools/server/forms.h"

namespace sang::server {
namespace {

using tools::Command;
using tools::Keys;

enum class Body { none, json, query, form, file, unnamed_file };

// For a body whose type says nothing.
Body guess_kind(std::string_view body) {
  const std::size_t key_end = body.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-");
  if (key_end > 0 && key_end < body.size() && body[key_end] == '=') return Body::query;
  const std::size_t start = body.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return start < body.size() && body[start] != '{' ? Body::unnamed_file : Body::json;
}

Body kind_of(const Request& request, bool is_named, bool takes_files) {
  const std::string type = absl::AsciiStrToLower(std::string(request.content_type));
  if (type.starts_with("multipart/form-data")) return Body::form;
  if (is_named) return Body::file;
  const bool is_json = type.starts_with("application/json");
  // `curl -d` calls anything a form, and `fetch` calls any string plain text.
  const bool is_untyped = type.empty() || type.starts_with("application/x-www-form-urlencoded") ||
                          (type.starts_with("text/plain") && request.body.starts_with('{'));
  if (request.body.empty() && (is_json || is_untyped || !takes_files)) return Body::none;
  if (!is_untyped) return is_json ? Body::json : Body::file;
  const Body guess = guess_kind(request.body);
  return guess == Body::unnamed_file && !takes_files ? Body::json : guess;
}

void read_query(Keys& keys, std::string_view query, const Route& route) {
  for (const auto& [key, value] : query_pairs(query)) {
    if (route.takes_id() && key.starts_with("id")) throw Error::usage("the id goes in the path.");
    keys.set(key, value);
  }
}

void read_file(Keys& keys, const Command& command, std::string name, std::string_view bytes) {
  if (command.input == nullptr)
    throw Refusal(415, "this takes no file. Send its options as application/json.");
  keys.add({std::move(name), std::string(bytes)});
}

void read_form(Keys& keys, const Command& command, const Request& request, std::size_t most_files) {
  constexpr std::size_t kMostFields = 100;
  for (FormPart& part : form_parts(request.content_type, request.body, most_files + kMostFields)) {
    if (part.file_name) {
      read_file(keys, command, std::move(*part.file_name), part.bytes);
    } else if (part.name == "file") {
      throw Error::usage("the part called file has no filename. With curl, write file=@PATH.");
    } else {
      keys.set(part.name, std::string(part.bytes));
    }
  }
}

std::size_t count_inputs(const Command& command, std::size_t most) {
  const Input* input = command.input;
  const std::size_t count = input != nullptr ? input->texts.size() + input->files.size() : 0;
  if (count > most) {
    throw Refusal(
        413, fmt::format("a request may have {} texts and files. Send fewer at a time.", most));
  }
  return count;
}

}  // namespace

Call read_call(const Route& route, const Request& request, const std::string& id,
               const Settings& settings) {
  Call call{std::make_shared<Command>(route.define)};
  Command& command = *call.command;
  const OwnKeys& own = add_own_keys(route, command);
  Keys keys(command, call.wording);
  if (route.takes_id()) keys.set("id", id);
  read_query(keys, request.query(), route);

  const Body body = kind_of(request, !own.upload_name.empty(), command.input != nullptr);
  // Or a body could name more to remove than the path does.
  if (route.takes_id() && body != Body::none) throw Error::usage("options go in the query.");
  switch (body) {
    case Body::none:
      break;
    case Body::json:
      keys.set_json(request.body);
      if (route.answer == Route::Answer::job)
        call.options = request.body.substr(request.body.find('{'));
      break;
    case Body::query:
      read_query(keys, request.body, route);
      break;
    case Body::form:
      read_form(keys, command, request, settings.most_inputs);
      break;
    case Body::file:
      read_file(keys, command, own.upload_name.empty() ? "upload" : own.upload_name, request.body);
      break;
    case Body::unnamed_file:
      throw Error::usage(
          R"(send JSON such as {"text": "…"}, or name this file in the query: ?name=page.html)");
  }

  call.is_batch = count_inputs(command, settings.most_inputs) > 1 || keys.is_batch();
  call.waits = own.waits;
  return call;
}

}  // namespace sang::server
