#pragma once

#include <utility>

#include "ingest/containers/member.h"
#include "sang/error.h"

namespace sang {

/// Empties `member`, but keeps the memory of its bytes.
inline void reset(Member& member) {
  member = {.bytes = std::move(member.bytes)};
  member.bytes.clear();
}

/// Makes `error` the damage of `member`. Throws it instead if it is not about the bytes.
inline void mark_damaged(Member& member, const Error& error) {
  if (error.kind() != Error::Kind::failed) throw error;
  member.bytes.clear();
  member.damage = error.what();
}

}  // namespace sang
