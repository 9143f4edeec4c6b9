#pragma once

#include <optional>
#include <string>

#include "tools/cli/request.h"

// Each calls the library and shows what it gives.
namespace sang::cli {

void index(Session& session, const Input& input, const IndexOptions& options);
void remove(Session& session, const RemoveOptions& options);
void info(Session& session);
void text(Session& session, const Input& input, const AnalysisOptions& options,
          const std::string& folder);
void train(Session& session, const TrainOptions& options);
void classify(Session& session, const Input& input, const ClassifyOptions& options);
void eval(Session& session, const Input& test, const std::optional<TrainOptions>& options);
void similar(Session& session, const Input& input, const SimilarOptions& options);
void export_vectors(Session& session, const std::string& file, const VectorOptions& options);

}  // namespace sang::cli
