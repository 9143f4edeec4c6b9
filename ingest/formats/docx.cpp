#include "ingest/formats/docx.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <pugixml.hpp>
#include <utility>
#include <vector>

#include "ingest/html/ascii.h"
#include "ingest/retitle.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

// The names are those that Word writes. Other programs keep to its prefixes.
using Node = pugi::xml_node;

// Parses in place, so the result points into `xml`.
pugi::xml_document parsed(std::string& xml) {
  pugi::xml_document tree;
  // A run may be one space, without which two words would join.
  constexpr unsigned kOptions = pugi::parse_default | pugi::parse_ws_pcdata_single;
  if (!xml.empty() && !tree.load_buffer_inplace(xml.data(), xml.size(), kOptions)) {
    throw Error("it is a Word document whose XML is damaged");
  }
  return tree;
}

std::string_view setting(Node parent, const char* name) {
  return parent.child(name).attribute("w:val").value();
}

// Takes a style's name or id, and the paragraph properties that go with it.
Field field_of(std::string_view style, Node properties) {
  const std::string name = absl::AsciiStrToLower(std::string(style));
  if (name == "title") return Field::title;
  const std::string_view level = setting(properties, "w:outlineLvl");
  constexpr std::string_view kBodyLevel = "9";
  const bool is_in_outline = !level.empty() && level != kBodyLevel;
  return is_in_outline || name.starts_with("heading") || name == "subtitle" ? Field::heading
                                                                            : Field::body;
}

// Deleted or moved text, the second copy of a text box, tab stops, and readings above Japanese.
bool is_unseen(std::string_view name) {
  constexpr std::array<std::string_view, 6> kUnseen{"w:del", "w:moveFrom", "mc:Fallback",
                                                    "w:pPr", "w:rPr",      "w:rt"};
  return std::ranges::contains(kUnseen, name);
}

// Whether these run properties hide the text. Nothing if they do not say.
std::optional<bool> hides(Node properties) {
  if (!properties.child("w:vanish")) return std::nullopt;
  const std::string_view value = setting(properties, "w:vanish");
  return value != "0" && value != "false" && value != "off";
}

struct Style {
  Field field = Field::body;
  std::optional<bool> hides;
  std::string based_on;
};

class Paragraphs {
 public:
  // A style's id is in the writer's language, but its name is always in English.
  explicit Paragraphs(const pugi::xml_document& styles) {
    for (const Node style : styles.document_element().children("w:style")) {
      styles_[style.attribute("w:styleId").value()] = {
          field_of(setting(style, "w:name"), style.child("w:pPr")), hides(style.child("w:rPr")),
          std::string(setting(style, "w:basedOn"))};
    }
    // Styles may be based on each other in a ring, so this goes only so far up.
    constexpr int kMostAncestors = 16;
    for (int round = 0; round < kMostAncestors; ++round) {
      for (auto& [id, style] : styles_) {
        if (!style.hides) style.hides = style_called(style.based_on).hides;
      }
    }
  }

  // Walks without recursion, since nothing limits the depth.
  void add(const pugi::xml_document& part) {
    for (Node node = part.first_child(); node;) {
      if (enter(node) && node.first_child()) {
        node = node.first_child();
        continue;
      }
      for (leave(node); node && !node.next_sibling(); leave(node)) node = node.parent();
      node = node.next_sibling();
    }
  }

  Document finish(std::string_view stored_title) && {
    if (std::ranges::count(document_.blocks, Field::title, &Block::field) == 0) {
      retitle(document_, to_valid_utf8(html::trim(stored_title)));
    }
    document_.encoding = "UTF-8";
    return std::move(document_);
  }

 private:
  // Whether to go on into its children.
  bool enter(Node node) {
    const std::string_view name = node.name();
    if (name == "w:t" || name == "m:t") {
      pending_ += node.text().get();
      return false;
    }
    if (name == "w:r") return !is_hidden(node.child("w:rPr"));
    if (name == "w:p") {
      end_block();
      open_.push_back(style_of_paragraph(node.child("w:pPr")));
    } else if (name == "w:tab" || name == "w:ptab") {
      pending_ += '\t';
    } else if (name == "w:br" || name == "w:cr") {
      pending_ += '\n';
    } else if (name == "w:noBreakHyphen") {
      pending_ += '-';
    }
    return !is_unseen(name);
  }

  void leave(Node node) {
    if (std::string_view(node.name()) != "w:p") return;
    end_block();
    open_.pop_back();
  }

  [[nodiscard]] Style style_called(std::string_view id) const {
    const auto found = styles_.find(id);
    return found == styles_.end() ? Style() : found->second;
  }

  [[nodiscard]] Style style_of_paragraph(Node properties) const {
    const std::string_view id = setting(properties, "w:pStyle");
    Style style = style_called(id);
    style.field = std::min(style.field, field_of(id, properties));
    return style;
  }

  [[nodiscard]] Style current() const { return open_.empty() ? Style() : open_.back(); }

  // A run's own setting decides. Without one, each style that hides turns the other's word around.
  [[nodiscard]] bool is_hidden(Node properties) const {
    const bool by_run = style_called(setting(properties, "w:rStyle")).hides.value_or(false);
    return hides(properties).value_or(by_run != current().hides.value_or(false));
  }

  void end_block() {
    const std::string text = to_valid_utf8(html::trim(pending_));
    pending_.clear();
    if (text.empty()) return;
    if (!document_.text.empty()) document_.text += '\n';
    const auto begin = static_cast<std::uint32_t>(document_.text.size());
    document_.text += text;
    document_.blocks.push_back(
        {begin, static_cast<std::uint32_t>(document_.text.size()), current().field});
  }

  std::map<std::string, Style, std::less<>> styles_;
  std::vector<Style> open_;  // A text box puts paragraphs inside a paragraph.
  std::string pending_;
  Document document_;
};

}  // namespace

Document read_docx(DocxParts parts) {
  Paragraphs paragraphs(parsed(parts.styles));
  for (std::string* part : {&parts.body, &parts.footnotes, &parts.endnotes}) {
    paragraphs.add(parsed(*part));
  }
  return std::move(paragraphs)
      .finish(parsed(parts.properties).document_element().child_value("dc:title"));
}

}  // namespace sang
