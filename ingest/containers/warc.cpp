#include "ingest/containers/warc.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "ingest/clutter.h"
#include "ingest/containers/damage.h"
#include "ingest/containers/http_body.h"
#include "ingest/containers/signatures.h"
#include "ingest/header_fields.h"
#include "ingest/html/ascii.h"
#include "ingest/read.h"
#include "ingest/unicode.h"

namespace sang {
namespace {

// Web servers refuse headers of this size.
constexpr std::size_t kMostHeaderBytes = std::size_t{64} << 10;

std::optional<std::uint64_t> number_in(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

std::string target_of(const HeaderFields& record) {
  std::string_view uri = record["WARC-Target-URI"];
  // As WARC 1.0's grammar has it, and wget writes it.
  if (uri.starts_with('<') && uri.ends_with('>')) uri = uri.substr(1, uri.size() - 2);
  return to_valid_utf8(uri);
}

bool is_document(std::string_view content_type, std::string_view uri) {
  // Crawlers file their own logs, and the names that they looked up, under these.
  if (uri.starts_with("metadata:") || uri.starts_with("dns:")) return false;
  const std::string type = absl::AsciiStrToLower(
      std::string(html::trim(content_type.substr(0, content_type.find(';')))));
  if (type.empty()) return !is_clutter(uri.substr(0, uri.find('?')));
  if (type.starts_with("text/")) return type != "text/css" && !type.ends_with("script");
  if (type == "application/octet-stream") return uri.ends_with(".pdf") || uri.ends_with(".docx");
  constexpr std::array kDocuments{"/xhtml+xml", "/pdf", "/msword", ".wordprocessingml.document"};
  return std::ranges::any_of(kDocuments, [&](const char* end) { return type.ends_with(end); });
}

bool is_success(std::string_view response) {
  const std::string_view status = response.substr(response.find(' ') + 1);
  return status.starts_with("20") && !status.starts_with("204");  // Which has no content.
}

class WarcRecords final : public MemberReader {
 public:
  WarcRecords(ByteStream input, Expansion expansion, const ContainerContext& context)
      : input_(std::move(input)), expansion_(std::move(expansion)), context_(context) {}

  bool next(Member& member) override {
    for (;;) {
      expansion_.check();
      reset(member);
      member.is_record = true;
      if (!is_at_record_ && !find_record()) return false;
      if (std::exchange(met_stray_bytes_, false)) {
        member.damage = "it has bytes that belong to no record, so a record is damaged";
        return true;
      }
      if (read_record(member)) return true;
    }
  }

 private:
  // Moves past the next "WARC/1.0" line. False if there is neither that nor anything to report.
  bool find_record() {
    const bool expects_stray_bytes = std::exchange(lost_length_, false);
    for (std::string_view line; !(line = input_.take_line(kMostHeaderBytes)).empty();) {
      is_at_record_ = wrapping_of(line) == Wrapping::warc;
      if (is_at_record_) break;
      met_stray_bytes_ |= !expects_stray_bytes && !html::trim(line).empty();
    }
    return is_at_record_ || met_stray_bytes_;
  }

  void read_header() {
    is_at_record_ = false;
    header_.clear();
    while (header_.size() < kMostHeaderBytes) {
      const std::string_view line = input_.take_line(kMostHeaderBytes);
      if (line.empty()) throw Error("it is cut short");
      if (html::trim(line).empty()) break;
      header_ += line;
    }
  }

  // False if the record is no document.
  bool read_record(Member& member) {
    read_header();
    const HeaderFields record(header_);
    member.id = member.url = target_of(record);
    const std::optional<std::uint64_t> length = number_in(record["Content-Length"]);
    if (!length) {
      lost_length_ = true;
      member.damage = "its record has no valid Content-Length";
      return true;
    }

    const std::string_view kind = record["WARC-Type"];
    const std::string_view start = input_.peek(std::min<std::uint64_t>(*length, kMostHeaderBytes));
    const bool is_http = kind == "response" && start.starts_with("HTTP/");
    const std::string type((is_http ? HeaderFields(start) : record)["Content-Type"]);
    const bool is_content = kind == "response" || kind == "resource" || kind == "conversion";
    const bool is_wanted =
        is_content && (!is_http || is_success(start)) && is_document(type, member.url);
    block_.clear();
    if (!input_.take(*length, is_wanted && *length <= kMaxDocumentBytes ? &block_ : nullptr)) {
      throw Error("it is cut short");
    }
    if (!is_wanted) {
      if (is_content && context_.passed_over) context_.passed_over();
      return false;
    }

    try {
      check_document_size(*length);
      if (is_http) block_ = http_body(HeaderFields(block_), expansion_);
      if (!type.empty()) member.bytes += "HTTP/1.1 200 OK\r\nContent-Type: " + type + "\r\n\r\n";
      member.bytes += block_;
    } catch (const Error& error) {
      mark_damaged(member, error);
    }
    return true;
  }

  ByteStream input_;
  Expansion expansion_;
  const ContainerContext& context_;
  std::string header_;
  std::string block_;
  bool is_at_record_ = false;
  bool met_stray_bytes_ = false;
  bool lost_length_ = false;
};

}  // namespace

std::unique_ptr<MemberReader> open_warc(ByteStream input, Expansion expansion,
                                        const ContainerContext& context) {
  return std::make_unique<WarcRecords>(std::move(input), std::move(expansion), context);
}

}  // namespace sang
