#include "ingest/html/block_writer.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "ingest/html/references.h"

namespace sang::html {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0";

// Room for a separator on each side of a run, and for copying a reference whole.
constexpr std::size_t kSlack = 2 + sizeof(Reference::utf8);

// Pages pad their layout with blocks of no-break spaces.
bool is_padding(std::string_view block) {
  while (block.starts_with(kNoBreakSpace) || block.starts_with(' ')) {
    block.remove_prefix(block.front() == ' ' ? 1 : kNoBreakSpace.size());
  }
  return block.empty();
}

}  // namespace

bool BlockWriter::append(std::string_view source, bool decode) {
  const char* at = source.data();
  const char* const end = at + source.size();
  std::string& text = document_.text;
  if (const std::size_t most = size_ + 2 * source.size() + kSlack; most > text.size()) {
    text.resize(std::max(most, 2 * text.size()));
  }
  const char* const block = text.data() + block_begin_;
  char* const first = text.data() + size_;
  char* out = first;
  bool space = space_pending_;
  // A space is written only when something visible follows it, so that none has to be taken back.
  const auto separate = [&] {
    *out = ' ';
    out += space && out != block;
    space = false;
  };
  while (at < end) {
    if (*at == '\0') {
      ++at;
    } else if (!is_visible(*at)) {
      space = true;
      at = kernels_.find_visible(at, end);
    } else if (*at == '&') {
      const Reference reference = read_reference({at, decode ? end : at + 1}, Place::text);
      at += reference.length;
      if (is_visible(reference.utf8[0])) {
        separate();
        std::memcpy(out, reference.utf8, sizeof(reference.utf8));
        out += reference.size;
      } else {
        space = true;
      }
    } else {
      separate();
      const char* stop = kernels_.copy_plain(at, end, out);
      space = stop[-1] == ' ';  // Before a reference, which may be white space itself.
      out += stop - at - space;
      at = stop;
    }
  }
  space_pending_ = space;
  size_ = static_cast<std::uint32_t>(out - text.data());
  return out != first;
}

bool BlockWriter::close_block() {
  if (is_padding({document_.text.data() + block_begin_, size_ - block_begin_})) {
    size_ = block_begin_;
    // Only links that began in this block, and the one before them, can reach into it.
    for (std::size_t i = document_.links.size(); i-- > 0;) {
      Link& link = document_.links[i];
      link.end = std::min(link.end, size_);
      if (link.begin <= size_) break;
      link.begin = size_;
    }
    return false;
  }
  document_.blocks.push_back({block_begin_, size_});
  document_.text[size_++] = '\n';
  block_begin_ = size_;
  return true;
}

void BlockWriter::begin_link(std::string target) {
  end_link();
  document_.links.push_back({std::move(target), size_, size_});
  in_link_ = true;
}

void BlockWriter::end_link() {
  if (in_link_) document_.links.back().end = size_;
  in_link_ = false;
}

void BlockWriter::trim_links() {
  const std::string& text = document_.text;
  for (Link& link : document_.links) {
    link.end = std::min(link.end, size_);
    link.begin = std::min(link.begin, link.end);
    if (link.begin < link.end && !is_visible(text[link.begin])) ++link.begin;
    if (link.begin < link.end && !is_visible(text[link.end - 1])) --link.end;
  }
}

Document BlockWriter::finish() && {
  end_link();
  end_block();
  if (size_ > 0) --size_;  // The last block needs no separator.
  document_.text.resize(size_);
  trim_links();
  return std::move(document_);
}

}  // namespace sang::html
