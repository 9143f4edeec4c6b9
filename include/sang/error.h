#pragma once

#include <stdexcept>
#include <string>

namespace sang {

/// The one exception that sang throws. Its message names the thing, the cause and the way out.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    failed,     ///< The operation could not be done. Stored documents are whole or absent.
    usage,      ///< The request itself is wrong or ambiguous. Nothing was changed.
    cancelled,  ///< `Context::cancel` was set.
    absent,     ///< No document has an id that was given. Nothing was changed.
    busy,       ///< Another process kept the database for too long. Trying again may work.
    system,     ///< A database or an output could not be read or written: a full disk, say.
  };

  explicit Error(const std::string& message, Kind kind = Kind::failed)
      : std::runtime_error(message), kind_(kind) {}

  [[nodiscard]] static Error usage(const std::string& message) {
    return Error(message, Kind::usage);
  }

  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

}  // namespace sang
