#include <algorithm>
#include <utility>

#include "ingest/html/ascii.h"
#include "ingest/records/fields.h"
#include "ingest/records/lines.h"
#include "ingest/records/readers.h"

namespace sang::records {
namespace {

class FastTextReader : public MemberReader {
 public:
  FastTextReader(TextStream stream, bool wants_labels)
      : lines_(std::move(stream)), wants_labels_(wants_labels) {}

  bool next(Member& member) override {
    const auto line = lines_.next();
    if (!line) return false;
    start_record(member, line->line, wants_labels_);
    member.damage = line->damage;

    // As in fastText, any word with the prefix is a label, wherever it is in the line.
    const std::string_view text = line->text;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = text.find(kLabelPrefix, at)) != std::string_view::npos;) {
      const std::size_t start = std::exchange(at, at + kLabelPrefix.size());
      if (start > 0 && !html::is_space(text[start - 1])) continue;
      add_words(text.substr(copied, start - copied), member.bytes);
      copied = std::find_if(text.begin() + at, text.end(), html::is_space) - text.begin();
      copied = std::min(copied, text.substr(0, copied).find("\u00A0", at));  // A no-break space.
      if (wants_labels_) add_label(text.substr(at, copied - at), *member.labels);
      at = copied;
    }
    add_words(text.substr(copied), member.bytes);
    return true;
  }

 private:
  static void add_words(std::string_view words, std::string& text) {
    words = html::trim(words);
    if (!text.empty() && !words.empty()) text += ' ';
    text += words;
  }

  Lines lines_;
  bool wants_labels_;
};

}  // namespace

std::unique_ptr<MemberReader> open_fasttext(TextStream stream, const ContainerContext& context) {
  return std::make_unique<FastTextReader>(std::move(stream), context.wants_labels);
}

}  // namespace sang::records
