// The native `snake` tool.
#include <iostream>
#include <string_view>

#include "cli/autopilot_command.h"
#include "cli/verify_command.h"

namespace {

constexpr const char* usage = R"(Usage: snake COMMAND [OPTION...]

Commands:
  verify      Play a shared run through, and print its result as JSON
  autopilot   Let the autopilot play, and print how it did

"snake COMMAND --help" says more. "snake --version" prints the version.
)";

}  // namespace

int main(int argc, char** argv) {
  const std::string_view command = argc > 1 ? argv[1] : "";
  if (command == "verify") return snake::runVerifyCommand(argc - 1, argv + 1);
  if (command == "autopilot") return snake::runAutopilotCommand(argc - 1, argv + 1);
  if (command == "--help" || command == "-h" || command == "--version") {
    std::cout << (command == "--version" ? "snake " SNAKE_VERSION "\n" : usage);
    return 0;
  }
  if (!command.empty()) std::cerr << "snake: there is no command \"" << command << "\"\n";
  std::cerr << usage;
  return 2;
}
