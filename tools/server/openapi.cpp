#include "tools/server/openapi.h"

#include <absl/strings/ascii.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "tools/server/routes.h"
#include "tools/web/assets.h"

namespace sang::server {
namespace {

using Json = nlohmann::ordered_json;
using Answer = Route::Answer;
using tools::Option;

Json named(std::string_view schema) {
  return {{"$ref", "#/components/schemas/" + std::string(schema)}};
}

Json array_of(Json items) { return {{"type", "array"}, {"items", std::move(items)}}; }

Json content_of(Json schema) { return {{"application/json", {{"schema", std::move(schema)}}}}; }

Json schema_of(const Option& option) {
  constexpr std::array kTypes{"boolean", "string", "integer", "number", "string"};
  Json schema{{"type", kTypes[std::to_underlying(option.type)]}};
  if (!option.choices.empty()) schema["enum"] = option.choices;
  if (option.kind.ends_with('%') || option.kind == "PERCENT")
    schema["type"] = Json::array({"string", "number"});
  if (option.kind == "KEY=VALUE") {
    schema["type"] = "object";
  } else if (option.is_repeated) {
    schema = {{"oneOf", {schema, array_of(schema)}}};
  }
  schema["description"] = option.help;
  return schema;
}

Json answer_of(const Route& route) {
  const Json list{{"type", "object"},
                  {"required", Json::array({"results"})},
                  {"properties",
                   {{"results", array_of(named(route.schema))},
                    {"notes", named("Strings")},
                    {"skips", named("Skips")}}}};
  if (route.answer == Answer::one_or_list) return {{"anyOf", {named(route.schema), list}}};
  return route.answer == Answer::list || route.answer == Answer::jobs ? list : named(route.schema);
}

Json body_of(Json keys, bool takes_documents) {
  if (takes_documents) keys["documents"] = array_of(named("NewDocument"));
  Json content = content_of({{"type", "object"}, {"properties", std::move(keys)}});
  if (takes_documents) {
    content["multipart/form-data"]["schema"] = named("Files");
    content["*/*"] = Json::object();
  }
  return {{"content", std::move(content)}};
}

Json operation_of(const Route& route) {
  tools::Command command(route.define);
  add_own_keys(route, command);

  Json operation{{"summary", route.summary}};
  if (route.access == Route::Access::open) operation["security"] = Json::array();
  if (route.takes_id()) {
    operation["parameters"].push_back(
        {{"name", "id"}, {"in", "path"}, {"required", true}, {"schema", {{"type", "string"}}}});
  }
  Json keys = Json::object();
  for (const Option& option : command.options()) {
    if (!option.is_offered(tools::Files::refused) || (route.takes_id() && option.key() == "id"))
      continue;
    if (route.method == "POST" && option.key() != "name") {
      keys[option.key()] = schema_of(option);
    } else {
      operation["parameters"].push_back(
          {{"name", option.key()}, {"in", "query"}, {"schema", schema_of(option)}});
    }
  }
  if (route.method == "POST") operation["requestBody"] = body_of(keys, command.input != nullptr);

  Json& responses = operation["responses"];
  responses["200"] = {{"description", "Done"}, {"content", content_of(answer_of(route))}};
  if (route.answer == Answer::job)
    responses["202"] = {{"description", "Started"}, {"content", content_of(named("Job"))}};
  responses["default"] = {{"description", "Refused"}, {"content", content_of(named("Error"))}};
  return operation;
}

// What is short stays on one line, which makes the file a quarter as long.
std::string indented(const Json& json, const std::string& margin) {
  constexpr std::size_t kLongestLine = 160;
  std::string text = json.dump();
  if (text.size() <= kLongestLine || !json.is_structured()) return text;
  const std::string inner = margin + " ";
  text = json.is_array() ? "[" : "{";
  for (const auto& [key, value] : json.items()) {
    text.append(text.size() > 1 ? ",\n" : "\n").append(inner);
    text.append(json.is_array() ? "" : Json(key).dump() + ": ").append(indented(value, inner));
  }
  return text + (json.is_array() ? "]" : "}");
}

}  // namespace

std::string openapi_description() {
  Json description{
      {"openapi", "3.1.0"},
      {"info", {{"title", "sang"}, {"version", version()}}},
      {"security", Json::array({Json::object(), {{"token", Json::array()}}})},
  };
  for (const Route& route : routes()) {
    const std::string method = absl::AsciiStrToLower(std::string(route.method));
    description["paths"][std::string(route.path)][method] = operation_of(route);
  }
  description["components"] = {
      {"securitySchemes", {{"token", {{"type", "http"}, {"scheme", "bearer"}}}}},
      {"schemas", Json::parse(web::find_asset("schemas.json")->bytes)}};
  return indented(description, "") + "\n";
}

}  // namespace sang::server
