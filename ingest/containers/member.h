#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/cells.h"
#include "ingest/document.h"
#include "sang/options.h"

namespace sang {

/// Reads up to `size` bytes and returns how many, which is zero only at the end. Throws `Error`.
using ReadBytes = std::function<std::size_t(char* buffer, std::size_t size)>;

/// One of the documents in a file that holds many.
struct Member {
  /// Its path in the archive, or that of the file of records that it is in. Empty outside archives.
  std::string path;
  /// A row, a line or a WARC record, rather than a file.
  bool is_record = false;
  /// The line where a record begins, from 1, if its file has lines.
  std::size_t line = 0;

  /// For `read_document`: a file's bytes, or a record's text.
  std::string bytes;
  /// What a record says of itself, as valid UTF-8. Each may be empty.
  std::string id;
  std::string title;
  std::string url;
  std::vector<OtherField> other_fields;
  /// Unset if its file has no label field. Not yet trimmed or normalised.
  std::optional<std::vector<std::string>> labels;

  /// If not empty, why it could not be read, worded to follow its name: "it is not valid JSON".
  std::string damage;
  /// Its file ends in it, with no line end, and it lacks some fields.
  bool may_be_cut_short = false;

  /// If it is a row of a table. See cells.h.
  std::string cells;
  /// Whether its file lists its labels, so that two which differ in letter case are meant to.
  bool declares_labels = false;
};

/// Gives the members of a container one at a time, holding little more than one in memory.
class MemberReader {
 public:
  virtual ~MemberReader() = default;

  /// Overwrites all of `member`, using its memory again, or returns false at the end. Throws
  /// `Error` with the cause if the rest cannot be read, and a usage `Error`, before any member of
  /// that file, if the user must say which field is which.
  virtual bool next(Member& member) = 0;
};

/// What every reader of a container is given. It outlives the reader.
struct ContainerContext {
  RecordOptions fields;
  /// Whether labels are looked for. If not, doubt about the label field is no error.
  bool wants_labels = true;
  /// Takes a sentence for the user, such as which fields were taken.
  std::function<void(std::string_view note)> note;
  /// Is told of each file in an archive that is no document: hidden, an image, a style.
  std::function<void()> passed_over;
  /// If the rows are for a model, the columns that it needs: none, for a model of text.
  const std::vector<Heading>* headings = nullptr;
};

/// How many bytes from the start of a file are enough to tell what kind it is.
inline constexpr std::size_t kHeadBytes = std::size_t{16} << 10;

}  // namespace sang
