#include "ingest/html/outline.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "ingest/html/block_writer.h"
#include "ingest/html/metadata.h"
#include "ingest/html/open_elements.h"
#include "ingest/html/skip.h"
#include "ingest/html/tokenizer.h"

namespace sang::html {
namespace {

using Kind = Token::Kind;

// Two lines or so. A longer block after an unclosed <h1> is the text that was meant to follow it.
constexpr std::uint32_t kLongestUnclosedHeading = 256;

// Both links and blocks are in order, and neither overlap among themselves.
void measure_links(const Document& document, std::vector<Placement>& placements) {
  const std::vector<Block>& blocks = document.blocks;
  std::size_t first = 0;
  for (const Link& link : document.links) {
    while (first < blocks.size() && blocks[first].end <= link.begin) ++first;
    for (std::size_t i = first; i < blocks.size() && blocks[i].begin < link.end; ++i) {
      placements[i].link_bytes +=
          std::min(link.end, blocks[i].end) - std::max(link.begin, blocks[i].begin);
    }
  }
}

/// Turns the tokens of one page into its outline.
class Scanner {
 public:
  explicit Scanner(std::string_view markup) : tokens_(markup) {}

  Outline scan() && {
    for (Token token = tokens_.next(); token.kind != Kind::end; token = tokens_.next()) {
      while (token.kind == Kind::start_tag && token.tag == Tag::svg && !token.self_closing) {
        token = skip_svg(tokens_);
      }
      if (token.kind == Kind::text) {
        write(token.text);
      } else if (token.kind == Kind::start_tag) {
        start(token);
      } else if (token.kind == Kind::end_tag) {
        end(token.tag);
      }
    }
    end_block();
    end_heading(false);
    outline_.document = std::move(writer_).finish();
    outline_.document.url = metadata_.url();
    outline_.description = metadata_.description();
    outline_.site_name = metadata_.site_name();
    outline_.noscript = std::move(noscript_).finish().text;
    outline_.elements = std::move(open_).finish();
    measure_links(outline_.document, outline_.placements);
    return std::move(outline_);
  }

 private:
  struct Heading {
    OpenElements::Handle element;
    std::size_t first_block;
  };

  void start(const Token& token) {
    const Tag tag = token.tag;
    if (has(tag, kBlock)) end_block();
    switch (tag) {
      case Tag::base:
      case Tag::link:
      case Tag::meta:
        return metadata_.read(tag, tokens_);
      case Tag::body:
      case Tag::head:
      case Tag::html:
      case Tag::svg:
        return;
      case Tag::title:
        return read_title();
      case Tag::template_:
        return skip_template(tokens_);
      case Tag::noscript:
        return read_noscript();
      default:
        break;
    }
    if (has(tag, kOpaque)) {
      take_opaque(tokens_, tag);
      return;
    }
    open_.start(tag, tokens_.attributes());
    if (has(tag, kBlock)) end_orphans();
    if (tag == Tag::a) {
      start_link();
    } else if (has(tag, kHeading)) {
      end_heading(false);
      heading_ = {open_.current(), writer_.blocks().size()};
    } else if (tag == Tag::textarea) {
      write(tokens_.raw_text("textarea"));
    } else if (tag == Tag::xmp || tag == Tag::plaintext) {
      const auto text = tag == Tag::xmp ? tokens_.raw_text("xmp") : tokens_.take(SIZE_MAX);
      if (writer_.write_verbatim(text)) open_.add_text();
    }
  }

  void end(Tag tag) {
    if (tag == Tag::a) writer_.end_link();
    // Browsers ignore an end tag that matches nothing, but make elements of </p> and </br>.
    const bool counts = open_.end(tag) || tag == Tag::p || tag == Tag::br;
    if (!counts || !has(tag, kBlock)) return;
    end_block();
    if (has(tag, kHeading)) end_heading(true);
    end_orphans();
  }

  void write(std::string_view text) {
    if (writer_.write(text)) open_.add_text();
  }

  bool end_block() {
    const std::uint32_t element = open_.end_block();
    if (!writer_.end_block()) return false;
    outline_.placements.push_back({element});
    return true;
  }

  // Ends the heading or link that lacks an end tag, once the element around it has closed.
  void end_orphans() {
    if (heading_ && !open_.is_open(heading_->element)) end_heading(false);
    if (!open_.is_open(link_cell_)) writer_.end_link();
  }

  // Only now is it known whether the writer meant all of the heading's blocks to be in it.
  void end_heading(bool closed) {
    if (!heading_) return;
    for (Block& block : std::span(writer_.blocks()).subspan(heading_->first_block)) {
      if (block.field == Field::title) continue;
      if (closed || block.end - block.begin <= kLongestUnclosedHeading) {
        block.field = Field::heading;
      }
      if (!closed) break;
    }
    heading_.reset();
  }

  void start_link() {
    writer_.end_link();
    std::string target = read_address(tokens_.attribute("href"));
    if (target.empty()) return;
    writer_.begin_link(std::move(target));
    link_cell_ = open_.cell();
  }

  void read_title() {
    const std::string_view title = take_title(tokens_);
    if (has_title_) return;
    write(title);
    has_title_ = end_block();
    if (has_title_) writer_.blocks().back().field = Field::title;
  }

  void read_noscript() {
    Tokenizer inner(take_opaque(tokens_, Tag::noscript));
    for (Token token = inner.next(); token.kind != Kind::end; token = inner.next()) {
      if (token.kind == Kind::text) noscript_.write(token.text);
      if (has(token.tag, kBlock)) noscript_.end_block();
      if (token.kind == Kind::start_tag && has(token.tag, kOpaque)) take_opaque(inner, token.tag);
    }
    noscript_.end_block();
  }

  Tokenizer tokens_;
  OpenElements open_;
  BlockWriter writer_;
  BlockWriter noscript_;
  Metadata metadata_;
  Outline outline_;
  std::optional<Heading> heading_;
  OpenElements::Handle link_cell_;
  bool has_title_ = false;
};

}  // namespace

Outline scan_html(std::string_view utf8) { return Scanner(utf8).scan(); }

}  // namespace sang::html
