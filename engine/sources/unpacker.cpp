#include "engine/sources/unpacker.h"

#include <fmt/format.h>

#include <utility>

#include "engine/disk/paths.h"
#include "ingest/containers/container.h"
#include "ingest/hash.h"

namespace sang {
namespace {

std::unique_ptr<MemberReader> open(const Unread& file, InputFile& input,
                                   const ContainerContext& options) {
  return open_container(
      format_name(file), [&input](char* out, std::size_t size) { return input.read(out, size); },
      options);
}

std::shared_ptr<OpenPipe> from_start(const Unread& file, const Context& context) {
  return file.bytes != nullptr ? std::make_shared<OpenPipe>(*file.bytes)
                               : std::make_shared<OpenPipe>(file.name, context);
}

}  // namespace

Unpacker::Unpacker(std::size_t number, Unread file, ContainerContext options,
                   const Context& context)
    : number_(number),
      file_(std::move(file)),
      options_(std::move(options)),
      context_(context),
      input_(file_.pipe ? file_.pipe : from_start(file_, context)),
      reader_(open(file_, input_->file, options_)) {}

// Packing a folder usually puts the folder itself in. Only a look at the rest can tell, and that
// ends at the second folder, if there is one.
std::size_t Unpacker::find_wrapper(const std::string& first_path) const {
  const std::string folder = first_path.substr(0, first_path.find('/') + 1);
  if (folder.empty() || file_.pipe || !options_.wants_labels) return 0;
  bool has_subfolders = false;
  try {
    const auto again = from_start(file_, context_);
    const ContainerContext quiet{options_.fields, false, [](std::string_view) {}, [] {},
                                 options_.headings};
    const auto reader = open(file_, again->file, quiet);
    for (Member member; reader->next(member);) {
      if (member.damage.empty() && !member.path.starts_with(folder)) return 0;
      has_subfolders = has_subfolders || member.path.find('/', folder.size()) != std::string::npos;
    }
  } catch (const Error& error) {
    // Reading will meet it again, and say so.
    if (error.kind() == Error::Kind::cancelled || error.kind() == Error::Kind::system) throw;
    // The other labels' folders may be in the part that is lost.
    if (!has_subfolders) return 0;
  }
  return folder.size();
}

bool Unpacker::next(Item& item) {
  Member& member = item.member;
  if (!reader_->next(member)) return false;
  if (!item.is_member || item.number != number_) item.file = file_;
  item.number = number_;
  item.is_member = true;
  if (!member.damage.empty()) return true;

  if (!wrapper_) wrapper_ = find_wrapper(member.path);
  item.wrapper = std::min(*wrapper_, member.path.size());
  item.record_id = member.id;
  if (member.is_record && member.id.empty())
    item.record_id = fmt::format("{:016x}", item.hash_with_cells(member.bytes));
  item.key = join_path(member.path, item.record_id);

  const std::uint64_t first = hash_bytes(item.key);
  std::string suffix;
  for (std::uint64_t key = first; !keys_.insert(key).second; key = hash_bytes(item.key + suffix)) {
    suffix = fmt::format("-{}", ++repeats_[first] + 1);
  }
  item.key += suffix;
  if (member.is_record) item.record_id += suffix;
  return true;
}

}  // namespace sang
