#include "ingest/containers/container.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>

#include "ingest/clutter.h"
#include "ingest/containers/archive.h"
#include "ingest/containers/damage.h"
#include "ingest/containers/decompress.h"
#include "ingest/containers/expansion.h"
#include "ingest/containers/warc.h"
#include "ingest/formats/file_name.h"
#include "ingest/formats/package.h"
#include "ingest/read.h"
#include "ingest/records/records.h"

namespace sang {
namespace {

// A .tar.gz is two layers. Real files have three or four at most, and some bombs have no end.
constexpr int kMostLayers = 8;

// A file, and what it was found in.
struct Layer {
  std::string name;
  const ContainerContext& context;
  Expansion expansion;
  int depth = 0;
  std::uint64_t declared_size = 0;

  [[nodiscard]] Layer inside(std::string inner_name, std::uint64_t size = 0) const {
    return {std::move(inner_name), context, expansion, depth + 1, size};
  }
};

std::unique_ptr<MemberReader> open_layer(Layer layer, ReadBytes read);

Wrapping wrapping_to_open(std::string_view name, std::string_view head) {
  const Wrapping wrapping = wrapping_of(head);
  if (wrapping == Wrapping::zip && is_package(name, head)) return Wrapping::none;
  // The oldest kind of tar has no signature, nor has an empty one.
  const bool is_bare_tar =
      wrapping == Wrapping::none && has_extension(name, {".tar", ".tgz"}) && head.contains('\0');
  return is_bare_tar ? Wrapping::tar : wrapping;
}

// Relative, and with no "." or "..": above the root is the root.
std::filesystem::path cleaned(const std::string& path) {
  return std::filesystem::path("/" + path).lexically_normal().relative_path();
}

bool is_passed_over(const std::filesystem::path& path) {
  for (const auto& name : path) {
    if (is_hidden(name.native())) return true;
  }
  return is_clutter(path.filename().native());
}

class OneDocument final : public MemberReader {
 public:
  OneDocument(ByteStream input, std::uint64_t declared_size)
      : input_(std::move(input)), declared_size_(declared_size) {}

  bool next(Member& member) override {
    if (std::exchange(given_, true)) return false;
    reset(member);
    try {
      check_document_size(declared_size_);
      input_.take_document(member.bytes);
    } catch (const Error& error) {
      mark_damaged(member, error);
    }
    return true;
  }

 private:
  ByteStream input_;
  std::uint64_t declared_size_;
  bool given_ = false;
};

class ArchiveMembers final : public MemberReader {
 public:
  ArchiveMembers(Layer layer, Wrapping wrapping, ByteStream input)
      : layer_(std::move(layer)), archive_(wrapping, std::move(input)) {}

  bool next(Member& member) override {
    while (is_in_entry_ || enter_next_document()) {
      try {
        is_in_entry_ = next_of_entry(member);
        if (!is_in_entry_) continue;
      } catch (const Error& error) {
        is_in_entry_ = false;
        reset(member);
        mark_damaged(member, error);
      }
      member.path = member.path.empty() ? entry_.path : entry_.path + "/" + member.path;
      return true;
    }
    return false;
  }

 private:
  bool enter_next_document() {
    using Type = ArchiveEntry::Type;
    inner_.reset();
    for (;;) {
      leave_entry();
      const bool was_lost = entry_.type == Type::lost;
      std::optional<ArchiveEntry> entry = archive_.next_entry();
      if (!entry) return false;
      entry_ = std::move(*entry);
      const std::filesystem::path path = cleaned(entry_.path);
      entry_.path = path;
      // In tar, every block from a damaged header to the next sound one is a lost entry.
      if (entry_.type == Type::folder || (entry_.type == Type::lost && was_lost)) continue;
      if (entry_.type != Type::special && !is_passed_over(path)) return true;
      if (layer_.context.passed_over) layer_.context.passed_over();
    }
  }

  // Skipping an entry may mean unpacking it, which has to be counted. Only in the outermost archive
  // is a declared size trusted to spare that, since one layer cannot expand without end.
  void leave_entry() {
    const bool is_trusted = entry_.size && layer_.depth == 0;
    if (entry_.type == ArchiveEntry::Type::file && !entry_.is_encrypted && !is_trusted) {
      try {
        ByteStream(contents()).take(UINT64_MAX, nullptr);
      } catch (const Error& error) {
        // It was named if it was a document, and the next entry fails if the archive has.
        if (error.kind() != Error::Kind::failed) throw;
      }
    }
    layer_.expansion.check();
  }

  bool next_of_entry(Member& member) {
    if (!inner_) {
      if (entry_.type == ArchiveEntry::Type::lost) throw Error("part of it is damaged");
      if (entry_.is_encrypted) throw Error("it is encrypted. Unpack the archive first.");
      inner_ = open_layer(layer_.inside(layer_.name + "/" + entry_.path, entry_.size.value_or(0)),
                          contents());
    }
    return inner_->next(member);
  }

  ReadBytes contents() { return layer_.expansion.unpacked(archive_.contents()); }

  Layer layer_;
  Archive archive_;
  ArchiveEntry entry_{.type = ArchiveEntry::Type::folder};
  bool is_in_entry_ = false;
  std::unique_ptr<MemberReader> inner_;
};

std::unique_ptr<MemberReader> open_layer(Layer layer, ReadBytes read) {
  ByteStream input(std::move(read));
  const std::string_view head = input.peek(kHeadBytes);
  const Wrapping wrapping = wrapping_to_open(layer.name, head);
  if (wrapping == Wrapping::none) {
    if (is_records(layer.name, head, layer.context.fields)) {
      return open_records(layer.name, rest_of(std::move(input)), layer.context);
    }
    return std::make_unique<OneDocument>(std::move(input), layer.declared_size);
  }
  if (wrapping == Wrapping::warc) {
    return open_warc(std::move(input), layer.expansion, layer.context);
  }
  if (layer.depth == kMostLayers) {
    throw Error("it is inside more than 8 layers of archives and compression. Unpack it first.");
  }
  if (wrapping == Wrapping::zip || wrapping == Wrapping::tar) {
    return std::make_unique<ArchiveMembers>(std::move(layer), wrapping, std::move(input));
  }
  return open_layer(layer.inside(std::string(uncompressed_name(layer.name))),
                    layer.expansion.unpacked(decompressed(std::move(input))));
}

}  // namespace

bool is_container(std::string_view name, std::string_view head, const RecordOptions& fields) {
  return wrapping_to_open(name, head) != Wrapping::none || is_records(name, head, fields);
}

std::unique_ptr<MemberReader> open_container(std::string_view name, ReadBytes read,
                                             const ContainerContext& context) {
  const Expansion expansion;
  return open_layer({std::string(name), context, expansion}, expansion.packed(std::move(read)));
}

}  // namespace sang
