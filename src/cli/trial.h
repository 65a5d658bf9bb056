// One game played by the autopilot, with what it takes to measure or referee it.
#pragma once

#include <chrono>
#include <string>

#include "content/deal.h"

namespace snake {

struct Trial {
  End end = End::none;  // none if it was stopped for making no progress
  bool wasGuaranteed = false;
  int moves = 0;
  double shareFilled = 0;
  std::chrono::nanoseconds thinking{};
  std::string trace;  // a line of JSON, if asked for
};

Trial playTrial(const Deal& deal, bool traces);

}  // namespace snake
