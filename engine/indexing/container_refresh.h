#pragma once

#include <absl/container/flat_hash_map.h>
#include <string>
#include <vector>
#include "engine/indexing/ledger.h"

namespace sang {

/// Brings the stored members of one container in line with those that are read from it.
class ContainerRefresh {
 public:
  /// Until `finish`, the container's entry has no stamp, so that a run that is cut short resumes.
  ContainerRefresh(const Pending& pending, const StoreWriter& writer, Ledger& ledger);

  /// As `Ledger`'s. Safe to call from many threads.
  [[nodiscard]] bool needs_no_content(const Item& item, std::uint64_t content) const;
  void store(const Item& item, std::vector<std::string> labels, const Read& read);
  /// `item` is a member, or the container itself if the rest of it cannot be read.
  void skip(const Item& item);
  /// Settles the members that did not come.
  void finish();

 private:
  // What was stored of a member. There may be many millions, so it is no whole entry.
  struct OldMember {
    std::uint64_t content;
    std::uint64_t labels;
    Entry::State state;
    bool has_given_labels;
    bool is_seen = false;
  };

  [[nodiscard]] bool is_unseen(const Entry& entry) const;

  const Pending& pending_;
  const StoreWriter& writer_;
  Ledger& ledger_;
  std::string id_;
  bool had_harmless_end_;
  bool is_whole_ = true;
  bool is_damaged_ = false;
  bool ends_in_damage_ = false;  // So far, its last line is damaged, or may be.
  absl::flat_hash_map<std::uint64_t, OldMember> old_members_;  // By the hash of their ids.
};

}  // namespace sang
