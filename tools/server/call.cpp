#include "tools/server/call.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "tools/options/keys.h"
#include "tools/server/forms.h"

namespace sang::server {
namespace {

using tools::Keys;

bool is_query(std::string_view body) {
  const std::size_t end = body.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-");
  return end > 0 && end < body.size() && body[end] == '=';
}

bool is_file(std::string_view body) {
  const std::size_t start = body.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return start < body.size() && body[start] != '{';
}

void add_upload(tools::Command& command, std::string name, std::string_view bytes) {
  if (command.input == nullptr)
    throw Refusal(415, "this takes no file. Send its options as application/json.");
  command.input->files.push_back({std::move(name), std::string(bytes)});
}

}  // namespace

Call::Call(const Route& route, const Request& request, const std::string& id,
           const Settings& settings)
    : command(std::make_shared<tools::Command>(route.define)) {
  std::string upload_name;
  define_own_keys(route, *command, waits, upload_name);
  Keys keys(*command, Keys::Files::refused);
  if (route.takes_id()) keys.set("id", id);
  // To upload a removed document is to want it back.
  if (route.schema == "IndexReport") keys.set("restore", "true");
  for (const auto& [key, value] : query_pairs(request.query())) {
    if (route.takes_id() && key.starts_with("id")) throw Error::usage("the id goes in the path.");
    keys.set(key, value);
  }

  const std::string type = absl::AsciiStrToLower(std::string(request.content_type));
  // `curl -d` calls anything a form, and `fetch` calls any string plain text.
  const bool may_be_json = type.empty() || type.starts_with("application/x-www-form-urlencoded") ||
                           (type.starts_with("text/plain") && request.body.starts_with('{'));
  if (type.starts_with("multipart/form-data")) {
    constexpr std::size_t kMostFields = 100;
    for (FormPart& part :
         form_parts(request.content_type, request.body, settings.most_documents + kMostFields)) {
      if (part.name == "file" && !part.file_name)
        throw Error::usage("the part called file has no filename. With curl, write file=@PATH.");
      part.file_name ? add_upload(*command, std::move(*part.file_name), part.bytes)
                     : keys.set(part.name, std::string(part.bytes));
    }
  } else if (upload_name.empty() && may_be_json && is_query(request.body) && !route.takes_id()) {
    for (const auto& [key, value] : query_pairs(request.body)) keys.set(key, value);
  } else if (upload_name.empty() && may_be_json && is_file(request.body) &&
             command->input != nullptr) {
    throw Error::usage(
        R"(send JSON such as {"text": "…"}, or name this file in the query: ?name=page.html)");
  } else if (upload_name.empty() && (type.starts_with("application/json") || may_be_json)) {
    if (route.takes_id() && !request.body.empty()) throw Error::usage("options go in the query.");
    if (!request.body.empty()) keys.set_json(request.body);
    if (route.answer == Route::Answer::job && !request.body.empty())
      options = request.body.substr(request.body.find('{'));
  } else if (!request.body.empty() || command->input != nullptr) {
    add_upload(*command, upload_name.empty() ? "upload" : upload_name, request.body);
  }

  const Input* input = command->input;
  const std::size_t documents = input != nullptr ? input->texts.size() + input->files.size() : 0;
  if (documents > settings.most_documents) {
    throw Refusal(413, fmt::format("a request may have {} documents. Send fewer at a time.",
                                   settings.most_documents));
  }
  if (keys.is_batch() || documents > 1) return;
  sole_result = "{";
  // The documents in an archive or a file of records have other ids, and are a list even of one.
  if (input != nullptr && !input->files.empty() && !input->files[0].name.empty()) {
    write_json(*sole_result += R"("id":)", input->files[0].name);
  }
}

}  // namespace sang::server
