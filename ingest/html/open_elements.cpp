#include "ingest/html/open_elements.h"

#include <algorithm>
#include <utility>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

// Bounds memory at 72 MiB. Text in later elements is credited to the nearest one that was kept.
constexpr std::size_t kMaxElements = 1 << 20;

void describe(Element& element, std::span<const Attribute> attributes) {
  // Backward, because the first of two attributes with one name is the one that counts.
  for (std::size_t i = attributes.size(); i-- > 0;) {
    const auto& [name, value] = attributes[i];
    if (equals_folded(name, "class")) {
      element.classes = value;
    } else if (equals_folded(name, "id")) {
      element.id = value;
    } else if (equals_folded(name, "role")) {
      element.role = value;
    } else if (equals_folded(name, "style")) {
      element.style = value;
    } else if (equals_folded(name, "hidden")) {
      element.hidden = true;
    } else if (equals_folded(name, "aria-hidden")) {
      element.aria_hidden = equals_folded(value, "true");
    }
  }
}

// The end tag of any heading closes any other, so they share one place among the open tags.
std::size_t family(Tag tag) { return static_cast<std::size_t>(has(tag, kHeading) ? Tag::h1 : tag); }

}  // namespace

OpenElements::OpenElements() : elements_(1) { stack_[0] = {}; }

void OpenElements::start(Tag tag, std::span<const Attribute> attributes) {
  if (has(tag, kBlock)) close_implied(tag);
  if (tag == Tag::a) end(Tag::a);
  if (!has(tag, kVoid)) push(tag, attributes);
}

void OpenElements::close_implied(Tag tag) {
  const Depth table = innermost(Tag::table);
  switch (tag) {
    case Tag::li:
      close(innermost(Tag::li), stack_[depth_].item);
      break;
    case Tag::dd:
    case Tag::dt:
      close(std::max(innermost(Tag::dd), innermost(Tag::dt)), stack_[depth_].item);
      break;
    case Tag::td:
    case Tag::th:
      close(cell().depth, table);
      break;
    case Tag::tbody:
    case Tag::tfoot:
    case Tag::thead:
      if (table != 0) pop_to(table);
      break;
    case Tag::tr:
      close(cell().depth, table);
      close(innermost(Tag::tr), table);
      break;
    case Tag::optgroup:
      end(Tag::option);
      [[fallthrough]];
    case Tag::button:
    case Tag::option:
      end(tag);
      break;
    default:
      break;
  }
  if (has(tag, kClosesP)) close(innermost(Tag::p), stack_[depth_].scope);
  if (has(tag, kHeading)) close(innermost(Tag::h1), depth_);
}

bool OpenElements::end(Tag tag) {
  const Depth target = innermost_[family(tag)];
  const Entry& top = stack_[depth_];
  if (target == depth_) return close(target, 0);
  switch (tag) {
    case Tag::caption:
    case Tag::table:
    case Tag::tbody:
    case Tag::td:
    case Tag::tfoot:
    case Tag::th:
    case Tag::thead:
    case Tag::tr:
      return close(target, innermost(Tag::table));
    case Tag::li:
      return close(target, std::max({top.scope, innermost(Tag::ul), innermost(Tag::ol)}));
    default:
      break;
  }
  if (has(tag, kBlock | kScope) && tag != Tag::form) return close(target, top.scope);
  if (close(target, top.block)) return true;
  // In <b><p>x</b>y</p> the paragraph goes on, and the outer element ends with it.
  if (target == 0 || target < top.scope || tag == Tag::unknown) return false;
  stack_[target].ended = true;
  return true;
}

bool OpenElements::close(Depth target, Depth boundary) {
  if (target == 0 || target < boundary) return false;
  do --target;
  while (stack_[target].ended);
  pop_to(target);
  return true;
}

void OpenElements::push(Tag tag, std::span<const Attribute> attributes) {
  if (depth_ == kMaxDepth) pop_to(depth_ - 1);
  const Entry& parent = stack_[depth_];
  Entry& entry = stack_[++depth_];
  const bool block = has(tag, kBlock);
  const bool stops_items = block && tag != Tag::div && tag != Tag::p && tag != Tag::address;
  entry = {.element = parent.element,
           .serial = ++serial_,
           .tag = tag,
           .ended = false,
           .outer = std::exchange(innermost_[family(tag)], depth_),
           .scope = has(tag, kScope) ? depth_ : parent.scope,
           .block = block ? depth_ : parent.block,
           .item = stops_items ? depth_ : parent.item};
  if (elements_.size() == kMaxElements) return;
  entry.element = static_cast<std::uint32_t>(elements_.size());
  Element& element = elements_.emplace_back();
  element.tag = tag;
  element.parent = parent.element;
  describe(element, attributes);
}

void OpenElements::pop_to(Depth depth) {
  for (; depth_ > depth; --depth_) innermost_[family(stack_[depth_].tag)] = stack_[depth_].outer;
  shallowest_ = std::min(shallowest_, depth_);
  const std::size_t needed = std::max<std::size_t>(with_text_, stack_[depth_].element + 1);
  elements_.erase(elements_.begin() + static_cast<std::ptrdiff_t>(needed), elements_.end());
}

void OpenElements::add_text() {
  if (!std::exchange(in_block_, true)) shallowest_ = depth_;
  holder_ = stack_[shallowest_].element;
  with_text_ = elements_.size();
}

std::uint32_t OpenElements::end_block() {
  in_block_ = false;
  return holder_;
}

OpenElements::Handle OpenElements::cell() const {
  const Depth depth = std::max({innermost(Tag::td), innermost(Tag::th), innermost(Tag::caption)});
  return {depth, stack_[depth].serial};
}

std::vector<Element> OpenElements::finish() && {
  pop_to(0);
  return std::move(elements_);
}

}  // namespace sang::html
