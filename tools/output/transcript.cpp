#include "tools/output/transcript.h"

#include <algorithm>
#include <utility>

namespace sang::tools {

void Transcript::record(const Wording& wording, Context context,
                        const std::function<void(const Context&)>& work) {
  context.on_note = [this](std::string_view text) { note(text); };
  context.on_skip = [&](std::string_view input, std::string_view cause) {
    skips.push_back({std::string(input), wording.of(cause)});
  };
  try {
    work(context);
  } catch (const Error& error) {
    throw Error(wording.of(error.what()), error.kind());
  }
  for (std::string& text : notes) text = wording.of(text);
}

void Transcript::flush() {
  if (pending_.size() <= most_bytes_) return;
  throw Error::usage("the answer would be over " + std::to_string(most_bytes_ >> 20) +
                     " MiB. Ask for less at a time.");
}

std::string Transcript::array() const {
  std::string array = "[" + pending_;
  if (!pending_.empty()) array.pop_back();
  std::ranges::replace(array, '\n', ',');
  return std::move(array) + "]";
}

std::size_t Transcript::count() const { return std::ranges::count(pending_, '\n'); }

void write_json(std::string& out, const Transcript::Skip& skip) {
  JsonObject(out).add("input", skip.input).add("cause", skip.cause);
}

}  // namespace sang::tools
