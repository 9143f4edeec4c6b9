#include "tools/server/call.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "tools/options/keys.h"
#include "tools/server/forms.h"

namespace sang::server {
namespace {

using tools::Keys;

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
      part.file_name ? add_upload(*command, std::move(*part.file_name), part.bytes)
                     : keys.set(part.name, std::string(part.bytes));
    }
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
  is_batch = keys.is_batch() || documents > 1;
}

}  // namespace sang::server
