#pragma once

#include "tools/options/command.h"

// The commands that only the program has. Each is a file in this folder.
namespace sang::tools {

CommandDefinition serve_command();
CommandDefinition demo_command();
CommandDefinition manual_command();
CommandDefinition completion_command();

}  // namespace sang::tools
