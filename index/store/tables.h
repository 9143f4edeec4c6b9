#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sang/error.h"

namespace sang {

enum class Table { settings, catalog, texts, vectors };
inline constexpr std::size_t kTables = 4;

/// Changes that are made together or not at all. Of two to one key, the later holds.
class Changes {
 public:
  void put(Table table, std::string_view key, std::string_view value) {
    add(table, key, value, true);
  }
  void erase(Table table, std::string_view key) { add(table, key, {}, false); }
  /// Erases the stored keys from `begin` up to `end`. Only for `Table::vectors`.
  void erase_range(Table table, std::string begin, std::string end) {
    of(table).erased_ranges.emplace_back(std::move(begin), std::move(end));
  }

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// Keeps the memory, for the next batch.
  void clear();

 private:
  friend class Tables;
  struct Change {
    std::size_t offset;
    std::size_t key_size;
    std::size_t value_size;
    bool is_put;
  };
  struct OfTable {
    std::string bytes;
    std::vector<Change> changes;
    std::vector<std::pair<std::string, std::string>> erased_ranges;
  };

  OfTable& of(Table table) { return tables_[static_cast<std::size_t>(table)]; }
  void add(Table table, std::string_view key, std::string_view value, bool is_put);

  std::array<OfTable, kTables> tables_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

/// Sorted keys and values in RocksDB. Reading is safe from many threads.
///
/// The caller must keep other processes from writing while this is open, even only to read.
class Tables {
 public:
  enum class Access { read, write };
  using Visitor = std::function<void(std::string_view key, std::string_view value)>;

  /// For writing, creates the tables if there are none.
  Tables(const std::filesystem::path& folder, Access access);
  ~Tables();
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  /// Deletes what a killed commit has left, where it can. No other process may be writing.
  static void remove_drafts(const std::filesystem::path& folder);

  [[nodiscard]] std::optional<std::string> get(Table table, std::string_view key) const;
  /// Tries the keys that begin with `prefix` in order, and stops at the first that passes.
  bool any_of(Table table, std::string_view prefix,
              const std::function<bool(std::string_view key, std::string_view value)>& test) const;
  /// Visits the keys that begin with `prefix`, in order.
  void scan(Table table, std::string_view prefix, const Visitor& visit) const;
  [[nodiscard]] bool has_keys_outside(Table table, std::string_view prefix) const;
  /// Visits `keys`, which are in order and must all be there.
  void read(Table table, std::span<const std::string> keys, const Visitor& visit) const;

  /// Reads every block of every file, even those that later changes hide.
  void verify_checksums() const;
  /// What to throw for a fault in what the tables hold.
  [[nodiscard]] Error damaged(const std::string& fault) const;

  /// When this returns, the changes are on disk.
  void commit(Changes& changes);
  /// Merges the small files that many small commits leave, and frees the space of what is erased.
  /// If that fails, as on a full disk, it is left for next time: the commits hold all the same.
  void tidy();
  /// Rewrites the files that still hold a text or vector that was erased, or an entry's old value.
  void purge();

 private:
  struct Rocks;
  std::unique_ptr<Rocks> rocks_;
};

}  // namespace sang
