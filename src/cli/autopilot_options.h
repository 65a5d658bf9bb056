// The command line of `snake autopilot`.
#pragma once

#include <cstdint>
#include <expected>
#include <string>

#include "content/settings.h"

namespace snake {

struct AutopilotOptions {
  Settings settings;
  std::uint32_t firstSeed = 1;
  std::uint32_t games = 1;
  std::uint32_t threads = 1;
  bool traces = false;
  bool wantsHelp = false;
};

// The error is a sentence for the user.
std::expected<AutopilotOptions, std::string> parseAutopilotOptions(int argc, char** argv);

std::string autopilotUsage();

}  // namespace snake
