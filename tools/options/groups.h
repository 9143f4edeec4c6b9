#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/options/command.h"

// The groups of options that several commands take.
namespace sang::tools {

using Value = const std::string&;

void reading_options(Command& command, Input& input);
/// The SOURCE arguments, `--text`, and the reading options.
Input& input_options(Command& command);
/// Throws a usage `Error`, which suggests `what`, if there is nothing to read.
void require(const Input& input, const std::string& what);

void label_case_option(Command& command, std::optional<LabelCase>& label_case);
void analysis_options(Command& command, AnalysisOptions& options);
/// `options` is called only when one is given.
void vector_options(Command& command, const std::function<VectorOptions&()>& options);
/// Unset if none is given.
std::optional<TrainOptions>& train_options(Command& command);

}  // namespace sang::tools
