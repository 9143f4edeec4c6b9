#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sang/options.h"

namespace sang {

class ByteReader;
class ByteWriter;

/// Labels that were set with `label`.
struct GivenLabels {
  enum class Origin : std::uint8_t {
    user = 0,
    cluster = 1,  ///< Given to a whole cluster, and so no truth to score against.
  };

  std::vector<std::string> labels;  ///< In order. There may be none.
  Origin origin = Origin::user;

  bool operator==(const GivenLabels&) const = default;
};

/// What the labels of folders and records are called, where that is not their own name.
using Renames = std::map<std::string, std::string>;

/// What is stored about a document, beside its text and its vector.
struct Entry {
  enum class State : std::uint8_t {
    live = 0,
    missing = 1,    ///< Its file has gone. It is kept, but not used.
    kept = 2,       ///< Its file has gone, and the user wants it used all the same.
    removed = 3,    ///< Only this entry is left, so that a refresh does not bring it back.
    container = 4,  ///< No document, but a file that holds some: an archive, or records.
  };

  std::string id;  ///< Its source's name, its file's path under that, and a member's under that.
  State state = State::live;
  std::uint64_t row = 0;      ///< The key of its text and vector. Never used twice.
  std::uint64_t content = 0;  ///< A hash of its bytes, by which it is known when it moves.
  std::uint64_t size = 0;
  std::uint64_t stamp = 0;  ///< Its file's size and times, hashed. Zero if they prove nothing.
  std::vector<std::string> labels;  ///< Its folder's or its record's. See `labels_in_force`.
  std::string title;
  std::uint64_t file_length = 0;  ///< For a member, how much of its id is its container's.
  std::string record_id;          ///< What a record is shown as, unless another has it too.
  std::optional<GivenLabels> given;
  /// What the journal knows it by, as its id and its row may change. Zero until it is in there.
  std::uint64_t journal_key = 0;

  [[nodiscard]] bool is_member() const { return file_length > 0; }
  [[nodiscard]] bool has_content() const { return in_use() || state == State::missing; }
  [[nodiscard]] bool in_use() const { return state == State::live || state == State::kept; }
  [[nodiscard]] bool is_gone() const { return state == State::missing || state == State::kept; }
  [[nodiscard]] bool is_from_cluster() const {
    return given && given->origin == GivenLabels::Origin::cluster;
  }
  bool operator==(const Entry&) const = default;
};

/// `labels` under their new names: in order, and each once.
[[nodiscard]] std::vector<std::string> renamed(std::vector<std::string> labels,
                                               const Renames& renames);
/// Those that it was given, or else its folder's or record's under their new names.
[[nodiscard]] std::vector<std::string> labels_in_force(const Entry& entry, const Renames& renames);

/// How the files under a folder get their label.
struct Labelling {
  std::string label;        ///< This one for all, unless it is empty.
  std::uint64_t depth = 1;  ///< Or else this many levels of folders, joined. Zero is no label.

  bool operator==(const Labelling&) const = default;
};

/// A folder or file that has been indexed, and how.
struct Source {
  std::string name;
  std::string root;  ///< Absolute, with links resolved. Empty if the documents came from no file.
  /// By path under the root, where "" is the root. The longest that leads to a file applies.
  std::map<std::string, Labelling> labelling;
  RecordOptions fields;
  bool follow_links = false;
  bool keep_missing = false;

  bool operator==(const Source&) const = default;
};

/// The stored forms. The id, or the name, is the key and not part of the value.
[[nodiscard]] std::string encode(const Entry& entry);
[[nodiscard]] std::string encode(const Source& source);
[[nodiscard]] Entry decode_entry(std::string_view id, std::string_view value);
[[nodiscard]] Source decode_source(std::string_view name, std::string_view value);
[[nodiscard]] std::string encode(const Renames& renames);
[[nodiscard]] Renames decode_renames(std::string_view value);
void write_given(ByteWriter& writer, const std::optional<GivenLabels>& given);
[[nodiscard]] std::optional<GivenLabels> read_given(ByteReader& reader);

}  // namespace sang
