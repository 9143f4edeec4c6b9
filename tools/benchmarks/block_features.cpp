// Prints what the main-text model sees of each page named, for fit_main_text.py: a line for each
// block, with its features, a tab and its text, and then an empty line.

#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <string>

#include "ingest/html/features.h"
#include "ingest/html/title.h"

namespace sang::html {
namespace {

void print_blocks(const Outline& outline) {
  const Layout layout(outline, find_headline(outline));
  const Features features(outline, layout);
  for (std::size_t i = 0; i < outline.placements.size(); ++i) {
    const Block& block = outline.document.blocks[i];
    // Rules decide about these two, so there is nothing to learn from them.
    if (block.field == Field::title || i == layout.headline) continue;
    const std::uint32_t group = layout.regions[outline.placements[i].element].group;
    for (const float value : features.surroundings(group)) std::cout << value << ' ';
    for (const float value : features.appearance(i)) std::cout << value << ' ';
    const std::uint32_t marks = features.marks(i);
    for (std::size_t bit = 0; bit < kMarkCount; ++bit) std::cout << (marks >> bit & 1) << ' ';
    std::cout << '\t' << outline.document.text_of(block) << '\n';
  }
  std::cout << '\n';
}

// Leaves what a page from before style sheets would have, so that the model learns to do without.
void forget_names(Outline& outline) {
  for (Element& element : outline.elements) {
    element.classes = element.id = element.role = {};
    const Hints hints = hints_beside_classes({.tag = element.tag});
    if ((hints & ~kControl) != 0) element.tag = Tag::td;
  }
}

}  // namespace
}  // namespace sang::html

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cout.precision(3);
  const std::span<char*> arguments(argv, static_cast<std::size_t>(argc));
  if (arguments.size() < 2) {
    std::cerr << "usage: block_features named|nameless PAGE...\n";
    return 2;
  }
  for (const char* path : arguments.subspan(2)) {
    std::ostringstream page;
    page << std::ifstream(path, std::ios::binary).rdbuf();
    sang::html::Outline outline = sang::html::scan_html(page.view());
    if (arguments[1] == std::string_view("nameless")) sang::html::forget_names(outline);
    sang::html::print_blocks(outline);
  }
}
