#include "ingest/formats/markdown.h"

#include <md4c.h>

#include <algorithm>
#include <string>

#include "ingest/formats/file_name.h"
#include "ingest/html/ascii.h"
#include "ingest/html/page.h"
#include "ingest/read.h"
#include "sang/error.h"

namespace sang {
namespace {

// Writes as much HTML as `read_html` needs. md4c's own writer cannot be stopped, and a wide table
// or a long link that is used many times makes output that grows as the square of the input.
struct HtmlWriter {
  void escape(std::string_view text) {
    for (const char c : text) {
      if (c == '<' || c == '&' || c == '"') {
        html += "&#" + std::to_string(c) + ';';
      } else {
        html += c;
      }
    }
  }

  void block(MD_BLOCKTYPE type, bool opens) {
    is_in_html = opens && type == MD_BLOCK_HTML;
    if (type == MD_BLOCK_H) {
      html += opens ? "<h2>" : "</h2>";
    } else if (type == MD_BLOCK_CODE) {
      html += opens ? "<pre>" : "</pre>";
    } else {
      html += "<hr>";  // It ends a block, and leaves nothing open.
    }
  }

  void open_link(const MD_ATTRIBUTE& target) {
    html += "<a href=\"";
    escape({target.text, target.size});
    html += "\">";
  }

  void text(MD_TEXTTYPE type, std::string_view text) {
    if (type == MD_TEXT_ENTITY || is_in_html) {
      html += text;
    } else if (type == MD_TEXT_BR || (type == MD_TEXT_HTML && text.starts_with("<br"))) {
      html += "<br>";
    } else if (type != MD_TEXT_HTML) {  // A <script> that a sentence mentions would hide the rest.
      escape(text);
    }
  }

  // Markup adds to the text, but never this much. Anything but zero stops md4c.
  [[nodiscard]] int status() const { return html.size() > 2 * kMaxDocumentBytes ? -1 : 0; }

  std::string html;
  bool is_in_html = false;
};

template <auto step, typename... Arguments>
int call(Arguments... arguments, void* client) {
  HtmlWriter& writer = *static_cast<HtmlWriter*>(client);
  step(writer, arguments...);
  return writer.status();
}

void enter_block(HtmlWriter& writer, MD_BLOCKTYPE type, void*) { writer.block(type, true); }
void leave_block(HtmlWriter& writer, MD_BLOCKTYPE type, void*) { writer.block(type, false); }

void enter_span(HtmlWriter& writer, MD_SPANTYPE type, void* detail) {
  if (type == MD_SPAN_A) writer.open_link(static_cast<MD_SPAN_A_DETAIL*>(detail)->href);
}

void leave_span(HtmlWriter& writer, MD_SPANTYPE type, void*) {
  if (type == MD_SPAN_A) writer.html += "</a>";
}

void add_text(HtmlWriter& writer, MD_TEXTTYPE type, const char* text, MD_SIZE size) {
  writer.text(type, {text, size});
}

constexpr MD_PARSER kParser{
    .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
    .enter_block = call<enter_block, MD_BLOCKTYPE, void*>,
    .leave_block = call<leave_block, MD_BLOCKTYPE, void*>,
    .enter_span = call<enter_span, MD_SPANTYPE, void*>,
    .leave_span = call<leave_span, MD_SPANTYPE, void*>,
    .text = call<add_text, MD_TEXTTYPE, const char*, MD_SIZE>,
};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  const std::size_t ending = text.substr(line.size()).starts_with("\r\n") ? 2 : 1;
  text.remove_prefix(std::min(line.size() + ending, text.size()));
  return line;
}

std::string_view unquoted(std::string_view value) {
  const bool is_quoted =
      value.size() > 1 && value[0] == value.back() && (value[0] == '"' || value[0] == '\'');
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

// Takes YAML between "---" lines, or TOML between "+++", off `text`, and returns the title in it.
std::string_view take_front_matter(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view fence = html::trim(take_line(rest));
  if (fence != "---" && fence != "+++") return {};
  std::string_view title;
  for (bool has_keys = false; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::string_view bare = html::trim(line);
    if (has_keys && (bare == fence || bare == "...")) {
      text = rest;
      return title;
    }
    const std::size_t sign = line.find(fence == "---" ? ':' : '=');
    if (sign == std::string_view::npos) {
      // Two rules with prose between them are not front matter.
      if (!has_keys && !bare.starts_with('#')) break;
      continue;
    }
    has_keys = true;
    if (line.starts_with("title") && html::trim(line.substr(0, sign)) == "title") {
      title = unquoted(html::trim(line.substr(sign + 1)));
    }
  }
  return {};
}

}  // namespace

bool is_markdown(std::string_view name) {
  return has_extension(uncompressed_name(name), {".md", ".markdown", ".mdown", ".mkd"});
}

Document read_markdown(std::string_view utf8) {
  HtmlWriter writer{.html = "<title>"};
  writer.escape(take_front_matter(utf8));
  writer.html += "</title>";
  if (md_parse(utf8.data(), utf8.size(), &kParser, &writer) != 0) {
    throw Error("its Markdown expands past the limit for one document");
  }
  Document document = read_html(writer.html);
  for (Block& block : document.blocks) block.boilerplate = false;
  return document;
}

}  // namespace sang
