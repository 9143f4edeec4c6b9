#pragma once

#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sang {

/// Appends JSON values to a string. Results come by the million, and building a tree for each
/// would take longer than finding it.
void write_json(std::string& out, std::string_view text);
void write_json(std::string& out, double number);
void write_json(std::string& out, std::size_t number);
void write_json(std::string& out, std::same_as<bool> auto truth) {
  out += truth ? "true" : "false";
}

/// A value that is JSON already.
struct RawJson {
  std::string_view text;
};
inline void write_json(std::string& out, RawJson json) { out += json.text; }

template <typename T>
void write_json(std::string& out, const std::optional<T>& value);
template <typename T>
void write_json(std::string& out, const std::vector<T>& values);
template <typename T>
void write_json(std::string& out, const std::map<std::string, T>& values);

/// An object that is being written, and is closed when this ends.
class JsonObject {
 public:
  explicit JsonObject(std::string& out) : out_(out) { out_ += '{'; }
  ~JsonObject() { out_ += '}'; }
  JsonObject(const JsonObject&) = delete;
  JsonObject& operator=(const JsonObject&) = delete;

  template <typename T>
  JsonObject& add(std::string_view key, const T& value) {
    if (out_.back() != '{') out_ += ',';
    write_json(out_, key);
    out_ += ':';
    write_json(out_, value);
    return *this;
  }

 private:
  std::string& out_;
};

template <typename T>
void write_json(std::string& out, const std::optional<T>& value) {
  if (value) return write_json(out, *value);
  out += "null";
}

template <typename T>
void write_json(std::string& out, const std::vector<T>& values) {
  out += '[';
  for (const T& value : values) {
    if (out.back() != '[') out += ',';
    write_json(out, value);
  }
  out += ']';
}

template <typename T>
void write_json(std::string& out, const std::map<std::string, T>& values) {
  JsonObject object(out);
  for (const auto& [key, value] : values) object.add(key, value);
}

}  // namespace sang
