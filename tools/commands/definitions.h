#pragma once

#include <vector>

#include "tools/options/command.h"

namespace sang::tools {

// Each is a file in this folder.
CommandDefinition index_command();
CommandDefinition classify_command();
CommandDefinition similar_command();
CommandDefinition train_command();
CommandDefinition eval_command();
CommandDefinition review_command();
CommandDefinition text_command();
CommandDefinition info_command();
CommandDefinition list_command();
CommandDefinition show_command();
CommandDefinition cluster_command();
CommandDefinition label_command();
CommandDefinition remove_command();
CommandDefinition export_command();
CommandDefinition rules_command();
CommandDefinition merge_command();
CommandDefinition check_command();

/// The commands that every interface can run, in the order of the help.
[[nodiscard]] inline std::vector<CommandDefinition> command_definitions() {
  return {
      index_command(),   classify_command(), similar_command(), train_command(),  eval_command(),
      review_command(),  text_command(),     info_command(),    list_command(),   show_command(),
      cluster_command(), label_command(),    remove_command(),  export_command(), rules_command(),
      merge_command(),   check_command(),
  };
}

}  // namespace sang::tools
