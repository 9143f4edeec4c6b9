#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "sang/context.h"
#include "sang/options.h"
#include "sang/results.h"

namespace sang {

struct Pipeline;

/// A model that is loaded once and needs no database: from a file, or from `Database::model`.
///
/// Immutable, so any number of threads may classify with it at once. Copies share it, and it does
/// not change when its file or its database does. Failures throw `Error`.
class TrainedModel {
 public:
  /// Reads what `Database::export_model` wrote. A file that is cut short or altered is refused.
  [[nodiscard]] static TrainedModel load(const std::filesystem::path& file);

  [[nodiscard]] const std::string& learner() const;
  /// In order.
  [[nodiscard]] const std::vector<std::string>& labels() const;

  /// Gives a prediction for every document of `input`.
  void classify(const Input& input, const ClassifyOptions& options, const Sink<Prediction>& sink,
                const Context& context = {}) const;

  /// Likewise, and copies each document into a folder for its label under `folder`. No file is
  /// replaced, and a copy that is there already is not made again.
  void classify_and_copy(const Input& input, const ClassifyOptions& options,
                         const std::filesystem::path& folder, const Sink<Prediction>& sink,
                         const Context& context = {}) const;

 private:
  friend class Database;
  explicit TrainedModel(std::shared_ptr<const Pipeline> pipeline);

  std::shared_ptr<const Pipeline> pipeline_;
};

struct ExportModelOptions {
  /// Allow a model that is made of its training documents' vectors, as that of `knn` is.
  bool include_documents = false;
};

}  // namespace sang
