#include "engine/export/sorted_copies.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "engine/queries/outputs.h"
#include "ingest/unicode.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

// Which `index` reads as no label.
constexpr const char* kUnlabeledFolder = "unlabeled";

// One part of a path on any system, which is not hidden and is not taken for an option.
std::string harmless_name(std::string_view text) {
  // A name may have 255 bytes, and a number and an extension are still to come.
  constexpr std::size_t kLongestName = 200;
  constexpr std::string_view kReserved = "/\\:*?\"<>|\x7F";
  std::string name(truncated(text, kLongestName));
  std::ranges::replace_if(
      name, [&](unsigned char c) { return c < ' ' || kReserved.contains(c); }, '_');
  const bool is_odd = name.empty() || name[0] == '.' || name[0] == '-' || name[0] == '~';
  return is_odd ? "_" + name : name;
}

std::string numbered(const std::string& name, std::size_t number) {
  return number == 1 ? name : fmt::format("{}-{}", name, number);
}

struct FileName {
  std::string stem;
  std::string extension;
};

FileName file_name_of(const Item& item) {
  constexpr std::size_t kLongestExtension = 16;
  if (item.is_member && item.member.is_record) return {harmless_name(item.record_id), ".txt"};
  if (item.file.bytes != nullptr) return {item.file.name, ".txt"};
  if (item.file.pipe && item.key.empty()) return {"stdin", ".txt"};
  fs::path name = fs::path(item.file.name).filename();
  // A file that is only compressed loses its .gz.
  if (item.is_member) name = item.key.empty() ? name.stem() : fs::path(item.member.path).filename();
  if (name.extension().native().size() > kLongestExtension) return {harmless_name(name.native())};
  return {harmless_name(name.stem().native()),
          name.has_extension() ? harmless_name(name.extension().native()).substr(1) : ""};
}

std::string bytes_of(const Item& item) {
  if (item.is_member)
    return (item.member.title.empty() ? "" : item.member.title + "\n\n") + item.member.bytes;
  if (item.file.bytes != nullptr) return *item.file.bytes;
  if (item.file.pipe) return std::string(item.file.pipe->file.whole());
  if (auto bytes = try_read_file(item.file.name)) return std::move(*bytes);
  throw Error("cannot copy " + item.file.name + ": it can no longer be read. Run this again.");
}

bool holds(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  return fs::file_size(path, error) == bytes.size() && try_read_file(path) == bytes;
}

}  // namespace

SortedCopies::SortedCopies(fs::path folder, const std::vector<std::string>& labels)
    : folder_(std::move(folder)) {
  if (folder_.empty()) throw Error::usage("the folder to copy to has an empty name. Give one.");
  refuse_output_in_database(folder_);
  // A label that is a good name already has the first claim on it.
  std::vector<std::string> in_turn = labels;
  std::ranges::sort(in_turn, {}, [](const std::string& label) {
    return std::pair(harmless_name(label) != label, label);
  });
  std::set<std::string> taken{kUnlabeledFolder};
  for (const std::string& label : in_turn) {
    std::size_t number = 1;
    while (!taken.insert(numbered(harmless_name(label), number)).second) ++number;
    folder_of_label_[label] = numbered(harmless_name(label), number);
  }
}

void SortedCopies::add(const Item& item, const Prediction& prediction) {
  const std::string bytes = bytes_of(item);
  if (!prediction.label) return copy(item, bytes, folder_ / kUnlabeledFolder);
  copy(item, bytes, folder_ / folder_of_label_.at(*prediction.label));
  if (!prediction.assigned) return;
  for (const std::string& label : *prediction.assigned) {
    if (label != *prediction.label) copy(item, bytes, folder_ / folder_of_label_.at(label));
  }
}

void SortedCopies::copy(const Item& item, std::string_view bytes, const fs::path& folder) {
  refuse_output_in_database(folder);
  std::error_code error;
  if (fs::create_directories(folder, error); error)
    throw Error(fmt::format("cannot create {}: {}", folder.string(), error.message()));
  const FileName name = file_name_of(item);
  const fs::path wanted = folder / (name.stem + name.extension);
  // An earlier copy may be among the inputs.
  if (!item.is_member && fs::equivalent(wanted, item.file.name, error)) return;

  for (std::size_t& number = names_tried_[wanted];;) {
    const fs::path path = folder / (numbered(name.stem, ++number) + name.extension);
    if (holds(path, bytes)) {
      ++there_already_;
      return;
    }
    if (fs::exists(path, error)) continue;
    NewFile file(path);
    file.write(bytes);
    if (file.publish_if_free()) break;
  }
  ++copied_;
}

std::string SortedCopies::summary() const {
  return fmt::format("copied {} to {}{}.", copied_, folder_.string(),
                     there_already_ > 0 ? fmt::format("; {} there already", there_already_) : "");
}

}  // namespace sang
