// One game played by the autopilot or a bot, with what it takes to measure or referee it.
#pragma once

#include <chrono>
#include <string>

#include "cli/bot.h"
#include "content/deal.h"

namespace snake {

struct Trial {
  End end = End::none;  // none if it was stopped for making no progress
  bool wasGuaranteed = false;
  int moves = 0;
  double shareFilled = 0;
  std::chrono::nanoseconds thinking{};
  std::string forfeit;  // why a bot gave up, if it did
  std::string trace;    // a line of JSON, if asked for
};

// With no bot, the autopilot plays.
Trial playTrial(const Deal& deal, bool traces, Bot* bot = nullptr);

}  // namespace snake
