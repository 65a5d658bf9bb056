// The native `snake` tool.
#include <iostream>
#include <sstream>

#include "cli/commands.h"
#include "cli/output.h"

namespace snake {
namespace {

enum ExitCode : std::uint8_t { success, failure, badUsage };

// Help and the version arrive as exceptions, although they are what was asked for.
void run(CLI::App& tool, int argc, char** argv) {
  try {
    tool.parse(argc, argv);
    if (tool.get_subcommands().empty()) throw CLI::RequiredError::Subcommand(1);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    tool.exit(request, answer);
    print(answer.str());
  }
}

std::string chosenCommand(const CLI::App& tool) {
  const auto chosen = tool.get_subcommands();
  return chosen.empty() ? "snake" : "snake " + chosen.front()->get_name();
}

ExitCode runTool(int argc, char** argv) {
  CLI::App tool("Checks shared runs of Snake, and lets the computer play.", "snake");
  tool.set_version_flag("--version", "snake " SNAKE_VERSION, "Print the version and exit");
  tool.option_defaults()->take_last();
  tool.require_subcommand(0, 1);  // with (1), a misspelt command is reported as a missing one
  addVerifyCommand(tool);
  addAutopilotCommand(tool);
  addVersusCommand(tool);
  addTourCommand(tool);
  addSolveCommand(tool);

  try {
    run(tool, argc, argv);
    return success;
  } catch (const CLI::ParseError& error) {
    std::cerr << error.what() << "\nTry \"" << chosenCommand(tool) << " --help\".\n";
    return badUsage;
  } catch (const std::exception& error) {
    std::cerr << chosenCommand(tool) << ": " << error.what() << '\n';
    return failure;
  }
}

}  // namespace
}  // namespace snake

// NOLINTNEXTLINE(bugprone-exception-escape): only a misdeclared flag throws, and on every run.
int main(int argc, char** argv) { return snake::runTool(argc, argv); }
