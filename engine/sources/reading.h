#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "engine/sources/item.h"

namespace sang {

/// What to do with the documents of many files. Those of containers come after the others.
///
/// Each document that is under way has a slot, below `slot_count`, to keep its result under.
struct Reading {
  std::string_view stage;  ///< For the progress report.
  std::size_t count;
  std::function<Unread(std::size_t number)> locate;
  bool wants_labels = false;
  const std::vector<Heading>* headings = nullptr;  ///< As in `ContainerContext`.

  /// Runs on many threads. If it throws `Error`, the document is skipped with that cause.
  std::function<void(const Item&, std::string_view bytes, std::size_t slot, unsigned worker)> work;

  // These run in order, one at a time. All but the first are optional.
  std::function<void(const Item&, std::size_t slot)> consume;
  /// In place of `consume`, after the context has been told.
  std::function<void(const Item&)> skipped;
  std::function<void()> passed_over;
  std::function<void(std::size_t number)> container_begins;
  std::function<void(std::size_t number)> container_ends;
  /// Large documents have gone through, and no slot is in use: a time to give memory back.
  std::function<void()> drained;
};

[[nodiscard]] std::size_t slot_count(std::size_t workers);

void read_all(const Reading& reading, const Context& context);

}  // namespace sang
