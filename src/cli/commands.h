// The tool's commands, each a file in commands/. A command prints with print(). It throws
// CLI::ValidationError for bad usage, and std::runtime_error with the cause of any other failure.
#pragma once

#include <CLI/CLI.hpp>

namespace snake {

void addVerifyCommand(CLI::App& tool);
void addAutopilotCommand(CLI::App& tool);
void addVersusCommand(CLI::App& tool);
void addTourCommand(CLI::App& tool);
void addSolveCommand(CLI::App& tool);

}  // namespace snake
