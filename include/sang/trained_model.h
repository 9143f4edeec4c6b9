#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sang/context.h"
#include "sang/options.h"
#include "sang/results.h"

namespace sang {

struct Pipeline;

/// HTML or plain text, each read as a file of those bytes would be. One that cannot be read is
/// named through `Context::on_skip`, and counts as empty.
using Texts = std::span<const std::string_view>;

/// A row for each text, and a column for each of a model's labels.
struct Probabilities {
  std::vector<double> values;
  std::vector<std::uint32_t> best;  ///< For each row, the column of its likeliest label.
  /// As in `Prediction`: 1 for each label that applies. Empty unless the model `allows_several`.
  std::vector<std::uint8_t> assigned;
};

struct ExportModelOptions {
  /// Allow a model that is made of its training documents' vectors, as that of `knn` is.
  bool include_documents = false;
};

/// A model that needs no database: from a file, from texts, or from `Database::model`.
///
/// Immutable, so any number of threads may classify with it at once. Copies share it, and it does
/// not change when its file or its database does. Failures throw `Error`.
class TrainedModel {
 public:
  /// Reads what `Database::export_model` wrote. A file that is cut short or altered is refused.
  [[nodiscard]] static TrainedModel load(const std::filesystem::path& file);

  void save(const std::filesystem::path& file, const ExportModelOptions& options = {}) const;
  /// The bytes of that file.
  [[nodiscard]] static TrainedModel from_bytes(std::string_view bytes);
  [[nodiscard]] std::string to_bytes() const;

  /// The model that a database of these texts would train. Each has any number of `labels`.
  [[nodiscard]] static TrainedModel fit(Texts texts, std::vector<std::vector<std::string>> labels,
                                        const TrainOptions& options = {},
                                        const AnalysisOptions& analysis = {},
                                        const Context& context = {}, TrainReport* report = nullptr);

  /// Only the library can make a `Pipeline`.
  explicit TrainedModel(std::shared_ptr<const Pipeline> pipeline);

  [[nodiscard]] const std::string& learner() const;
  /// Whether some training documents had more than one label.
  [[nodiscard]] bool allows_several() const;
  /// In order.
  [[nodiscard]] const std::vector<std::string>& labels() const;

  /// Gives a prediction for every document of `input`.
  void classify(const Input& input, const ClassifyOptions& options, const Sink<Prediction>& sink,
                const Context& context = {}) const;

  /// Every label's chance for every text. A text with no known term gets those of an empty one.
  [[nodiscard]] Probabilities probabilities(Texts texts, const Context& context = {}) const;

  /// Classifies, and copies each document into a folder for its label under `folder`. No file is
  /// replaced, and a copy that is there already is not made again.
  void classify_and_copy(const Input& input, const ClassifyOptions& options,
                         const std::filesystem::path& folder, const Sink<Prediction>& sink,
                         const Context& context = {}) const;

 private:
  std::shared_ptr<const Pipeline> pipeline_;
};

}  // namespace sang
