#include "index/store/manifest.h"

#include <cstdint>
#include <fstream>
#include <string>

namespace sang {
namespace {

constexpr const char* kNote = "COMMITTED";

}  // namespace

void note_manifest_size(const std::filesystem::path& store) {
  std::string name;
  std::ifstream(store / "CURRENT") >> name;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(store / name, error);
  if (!error) std::ofstream(store / kNote) << name + " " + std::to_string(size) + "\n";
}

bool is_manifest_cut_short(const std::filesystem::path& store) {
  std::string name;
  std::uintmax_t noted = 0;
  std::ifstream(store / kNote) >> name >> noted;
  // A manifest that has gone was replaced by a later one, or else RocksDB misses it too.
  std::error_code error;
  return std::filesystem::file_size(store / name, error) < noted && !error;
}

}  // namespace sang
