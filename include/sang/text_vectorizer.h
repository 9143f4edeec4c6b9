#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sang/context.h"
#include "sang/options.h"
#include "sang/trained_model.h"

namespace sang {

/// A sparse matrix in the usual compressed form. A row's columns are in no set order.
struct Vectors {
  std::vector<std::int64_t> offsets{0};  ///< Where each row begins, and the last ends.
  std::vector<std::int32_t> columns;
  std::vector<float> values;
};

/// Turns texts into the vectors that `Database::similar` would use, with no database.
///
/// Immutable, so safe to share between threads. Failures throw `Error`.
class TextVectorizer {
 public:
  /// If `vectors` is given, it is filled with those of `texts`, which saves reading them twice.
  [[nodiscard]] static TextVectorizer fit(Texts texts, const VectorOptions& options = {},
                                          const AnalysisOptions& analysis = {},
                                          const Context& context = {}, Vectors* vectors = nullptr);
  [[nodiscard]] static TextVectorizer from_bytes(std::string_view bytes);
  [[nodiscard]] std::string to_bytes() const;

  [[nodiscard]] std::size_t size() const;
  /// The term of each column, the commonest first.
  [[nodiscard]] std::vector<std::string> terms() const;

  [[nodiscard]] Vectors transform(Texts texts, const Context& context = {}) const;

 private:
  struct Fitted;
  explicit TextVectorizer(std::shared_ptr<const Fitted> fitted);

  std::shared_ptr<const Fitted> fitted_;
};

}  // namespace sang
