#include "ingest/containers/signatures.h"

#include <algorithm>
#include <array>

namespace sang {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  Wrapping wrapping;
};

// Tar comes first, since it begins with a file's name, which could be anything.
constexpr std::array<Signature, 12> kSignatures{{
    {257, "ustar\0"sv, Wrapping::tar},
    {257, "ustar  \0"sv, Wrapping::tar},  // GNU's.
    {0, "PK\3\4", Wrapping::zip},
    {0, "PK\5\6", Wrapping::zip},  // An empty one.
    {0, "WARC/1.", Wrapping::warc},
    {0, "WARC/0.", Wrapping::warc},
    {0, "\x1F\x8B\x08", Wrapping::gzip},
    {0, "\3757zXZ\0"sv, Wrapping::other_compression},
    {4, "1AY&SY", Wrapping::other_compression},            // bzip2's first block,
    {4, "\x17rE8P\x90", Wrapping::other_compression},      // or its end, if it is empty.
    {0, "\x28\xB5\x2F\xFD", Wrapping::other_compression},  // Zstandard,
    {0, "\x50\x2A\x4D\x18", Wrapping::other_compression},  // and as pzstd writes it.
}};

}  // namespace

Wrapping wrapping_of(std::string_view head) {
  const auto* found = std::ranges::find_if(kSignatures, [&](const Signature& signature) {
    return head.size() > signature.offset &&
           head.substr(signature.offset).starts_with(signature.bytes);
  });
  return found == kSignatures.end() ? Wrapping::none : found->wrapping;
}

}  // namespace sang
