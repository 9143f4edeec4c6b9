#include "ingest/containers/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <new>
#include <utility>

#include "ingest/charset.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

// libarchive converts names to the thread's locale, and drops those that it cannot hold.
class InUtf8Locale {
 public:
  InUtf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  InUtf8Locale(const InUtf8Locale&) = delete;
  InUtf8Locale& operator=(const InUtf8Locale&) = delete;
  ~InUtf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

ArchiveEntry::Type type_of(archive_entry* entry) {
  if (archive_entry_filetype(entry) == AE_IFDIR) return ArchiveEntry::Type::folder;
  return archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr
             ? ArchiveEntry::Type::file
             : ArchiveEntry::Type::special;
}

ArchiveEntry described(archive_entry* entry, Wrapping wrapping) {
  ArchiveEntry result{.type = type_of(entry),
                      .is_encrypted = archive_entry_is_encrypted(entry) != 0};
  if (archive_entry_size_is_set(entry) != 0) result.size = archive_entry_size(entry);
  if (const char* name = archive_entry_pathname(entry)) {
    // The charset of a name that is not UTF-8: zip's standard gives one, and tar's does not.
    result.path = composed(decode(name, wrapping == Wrapping::zip ? "IBM437" : "latin1").text);
  }
  return result;
}

}  // namespace

Archive::Archive(Wrapping wrapping, ByteStream input)
    : wrapping_(wrapping), input_(std::move(input)) {}

Archive::Archive(std::string_view bytes) : wrapping_(Wrapping::zip), whole_(bytes) {}

void Archive::open() {
  handle_ = {archive_read_new(), archive_read_free};
  archive* const handle = handle_.get();
  if (handle == nullptr) throw std::bad_alloc();
  if (!input_) {
    archive_read_support_format_zip_seekable(handle);
    if (archive_read_open_memory(handle, whole_.data(), whole_.size()) != ARCHIVE_OK) {
      throw Error("it is cut short or damaged");  // The directory is at the end.
    }
    return;
  }
  if (wrapping_ == Wrapping::zip) {
    archive_read_support_format_zip_streamable(handle);
  } else if (wrapping_ == Wrapping::tar) {
    archive_read_support_format_tar(handle);
    archive_read_set_format_option(handle, "tar", "read_concatenated_archives", "1");
  } else {
    archive_read_support_filter_bzip2(handle);
    archive_read_support_filter_xz(handle);
    archive_read_support_filter_zstd(handle);
    archive_read_support_format_raw(handle);
    archive_read_support_format_empty(handle);
  }
  const auto supply = [](archive*, void* client, const void** buffer) -> la_ssize_t {
    Archive& self = *static_cast<Archive*>(client);
    try {
      const std::string_view part = self.input_->take_some();
      self.supplied_ += part.size();
      self.last_supplied_ = part.size();
      self.input_ended_ = part.empty();
      *buffer = part.data();
      return static_cast<la_ssize_t>(part.size());
    } catch (...) {
      self.input_failure_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
  };
  if (archive_read_open(handle, this, nullptr, supply, nullptr) != ARCHIVE_OK) fail();
}

// Where an entry's size follows its data, damage or encryption hides its end from libarchive.
bool Archive::find_next_zip_entry() {
  constexpr std::string_view kSignature = "PK\3\4";
  const std::uint64_t unused =
      std::exchange(supplied_, 0) - archive_filter_bytes(handle_.get(), -1);
  input_->give_back(std::min<std::uint64_t>(unused, std::exchange(last_supplied_, 0)));
  handle_.reset();
  for (std::string_view next; (next = input_->peek(kHeadBytes)).size() >= kSignature.size();) {
    const std::size_t at = next.find(kSignature);
    input_->take(std::min(at, next.size() - kSignature.size() + 1), nullptr);
    if (at != std::string_view::npos) return true;
  }
  input_->take(UINT64_MAX, nullptr);
  return false;
}

std::optional<ArchiveEntry> Archive::next_entry() {
  if (std::exchange(lost_place_, false) && !find_next_zip_entry()) return std::nullopt;
  const InUtf8Locale locale;
  if (!handle_) open();
  block_ = {};
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle_.get(), &entry);
  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    lost_place_ = input_ && archive_entry_is_encrypted(entry) != 0;
    return described(entry, wrapping_);
  }
  if (status == ARCHIVE_RETRY || status == ARCHIVE_FAILED) {
    return ArchiveEntry{.type = ArchiveEntry::Type::lost};
  }
  if (status != ARCHIVE_EOF || input_failure_) fail();
  // The checksum of whatever holds this archive comes after its end.
  if (input_) input_->take(UINT64_MAX, nullptr);
  return std::nullopt;
}

ReadBytes Archive::contents() {
  return [this](char* buffer, std::size_t size) { return read(buffer, size); };
}

// By blocks, since archive_read_data drops what it has read when it meets damage.
std::size_t Archive::read(char* buffer, std::size_t size) {
  if (lost_place_) fail();
  while (block_.empty()) {
    const void* data = nullptr;
    std::size_t length = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(handle_.get(), &data, &length, &offset);
    if (status == ARCHIVE_EOF) return 0;
    lost_place_ |= status == ARCHIVE_FATAL && wrapping_ == Wrapping::zip && input_ &&
                   !input_ended_ && !input_failure_;
    if (status != ARCHIVE_OK) fail();
    block_ = {static_cast<const char*>(data), length};
  }
  const std::size_t count = block_.copy(buffer, size);
  block_.remove_prefix(count);
  return count;
}

void Archive::fail() const {
  if (input_failure_) std::rethrow_exception(input_failure_);
  if (input_ended_) throw Error("it is cut short");
  const char* cause = archive_error_string(handle_.get());
  if (cause == nullptr) throw Error("it is damaged");
  const std::string_view lines = cause;
  throw Error("it is damaged (" + to_valid_utf8(lines.substr(0, lines.find('\n'))) + ")");
}

}  // namespace sang
