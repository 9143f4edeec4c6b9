#pragma once

#include <cstdint>
#include <memory>

#include "ingest/containers/member.h"

namespace sang {

/// Stops a file that unpacks to far more than its size, so that time stays linear in the input.
/// Copies share one count.
class Expansion {
 public:
  /// `read`, counted as the file itself.
  [[nodiscard]] ReadBytes packed(ReadBytes read) const;

  /// `read`, counted as something unpacked from the file. It calls `check`.
  [[nodiscard]] ReadBytes unpacked(ReadBytes read) const;

  /// Throws `Error` if too much has been unpacked.
  void check() const;

 private:
  struct Counts {
    std::uint64_t packed = 0;
    std::uint64_t unpacked = 0;
  };
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace sang
