#include "engine/indexing/reshuffle.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "engine/indexing/ledger.h"
#include "engine/sources/and_more.h"
#include "ingest/hash.h"

namespace sang {
namespace {

bool is_decided(const Entry& entry) { return entry.given || entry.state == Entry::State::removed; }

// A pipe or an upload only adds, and under new options a record is known by its line.
bool can_be_reshuffled(const Pending& pending) {
  return !pending.scope->pipe && pending.scope->bytes == nullptr &&
         !(pending.was_container() && pending.scope->has_new_options);
}

// Under an id that no file is likely to have, so that it is found to be missing.
Entry set_aside(Entry entry) {
  const std::string suffix = "~" + std::to_string(entry.row);
  entry.id += suffix;
  if (!entry.record_id.empty()) entry.record_id += suffix;
  return entry;
}

class Reshuffle {
 public:
  Reshuffle(const Survey& survey, const Store& store) {
    for (const auto& [content, stray] : survey.strays) {
      if (stray.was_looked_for) expect(stray.entry);
    }
    for (const Pending& pending : survey.pending) {
      if (!can_be_reshuffled(pending)) continue;
      files_.push_back(&pending);
      if (pending.was_container()) {
        scan_members(store, pending.id(), [&](Entry&& member) { expect(member); });
      } else if (pending.before) {
        expect(*pending.before);
      }
    }
  }

  std::vector<Renaming> follow(const Scopes& scopes, const Context& context) && {
    if (decided_.empty()) return {};
    read_contents(scopes, files_, context,
                  [&](const Pending& file, const Item& item, auto content) {
                    if (!file.before || file.was_container() == item.is_member)
                      see(file, item, content);
                  });
    follow_contents();
    settle_old_ids(context);
    return std::move(renamings_);
  }

 private:
  void expect(const Entry& entry) {
    if (entry.is_gone() && !is_decided(entry)) return;  // Its id is as good as free.
    unseen_[hash_bytes(entry.id)] = entry.content;
    if (!is_decided(entry)) return;
    decided_[entry.id] = entry;
    decided_contents_.insert(entry.content);
  }

  void see(const Pending& file, const Item& item, std::uint64_t content) {
    Entry arrival = file.entry_of(item);
    arrival.content = content;
    const auto stored = unseen_.find(hash_bytes(arrival.id));
    if (stored != unseen_.end() && stored->second == content) {
      unseen_.erase(stored);
      decided_.erase(arrival.id);
    } else if (decided_contents_.contains(content) || decided_.contains(arrival.id)) {
      arrivals_.push_back(std::move(arrival));
    }
  }

  // Sends each decided document to where its content has turned up.
  void follow_contents() {
    std::multimap<std::uint64_t, const Entry*> by_content;
    for (const auto& [id, entry] : decided_) by_content.emplace(entry.content, &entry);
    for (const Entry& arrival : arrivals_) {
      const auto found = by_content.extract(arrival.content);
      if (!found) continue;
      Entry entry = *found.mapped();
      new_ids_[entry.id] = arrival.id;
      entry.id = arrival.id;
      entry.file_length = arrival.file_length;
      entry.record_id = arrival.record_id;
      entry.content = entry.stamp = 0;  // So that it counts as updated, and is never moved twice.
      renamings_.push_back({found.mapped()->id, std::move(entry)});
    }
  }

  // Decides what becomes of those ids of decided documents that now have other content.
  void settle_old_ids(const Context& context) {
    absl::flat_hash_set<std::uint64_t> moved;
    for (const auto& [id, content] : unseen_) moved.insert(content);
    std::vector<std::string> unlabeled;
    for (const Entry& arrival : arrivals_) {
      const auto found = decided_.find(arrival.id);
      if (found == decided_.end()) continue;
      const auto& [id, entry] = *found;
      if (moved.contains(arrival.content)) {
        if (!new_ids_.contains(id)) renamings_.push_back({id, set_aside(entry)});
      } else if (new_ids_.contains(id) && !unseen_.contains(hash_bytes(new_ids_[id]))) {
        // It is at an id that was free, so it may as well have been copied and then edited.
        // Neither a wrong label nor a removed text may come of that.
        if (entry.state == Entry::State::removed) {
          renamings_.push_back({id, entry});
        } else {
          unlabeled.push_back(id);
        }
      }
    }
    if (unlabeled.empty()) return;
    context.note(fmt::format(
        "the label of {} went with the old text, which is now {}. Label the new text{}.",
        unlabeled[0], new_ids_[unlabeled[0]], and_more(unlabeled.size() - 1)));
  }

  std::vector<const Pending*> files_;
  // The content of each stored document that has not been seen under its id, by a hash of that.
  absl::flat_hash_map<std::uint64_t, std::uint64_t> unseen_;
  std::map<std::string, Entry> decided_;  // Those of them that the user has labeled or removed.
  absl::flat_hash_set<std::uint64_t> decided_contents_;
  // What is new at its id, and has the id or the content of one of those.
  std::vector<Entry> arrivals_;
  std::map<std::string, std::string> new_ids_;
  std::vector<Renaming> renamings_;
};

}  // namespace

std::vector<Renaming> follow_reshuffle(const Scopes& scopes, const Survey& survey,
                                       const Store& store, const Context& context) {
  if (std::ranges::none_of(survey.pending, [](const Pending& each) { return bool(each.before); }))
    return {};
  return Reshuffle(survey, store).follow(scopes, context);
}

}  // namespace sang
