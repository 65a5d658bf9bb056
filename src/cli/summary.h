// How the autopilot or a bot did over many games.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "cli/sample.h"
#include "cli/trial.h"

namespace snake {

class Summary {
 public:
  void add(const Trial& trial);
  std::uint32_t forfeits() const { return forfeited_; }
  std::string text() const;

 private:
  Sample movesToFill_;
  Sample percentFilled_;
  std::uint32_t stopped_ = 0;
  std::uint32_t forfeited_ = 0;
  double moves_ = 0;
  std::chrono::duration<double, std::micro> thinking_{};
};

// A bot against the autopilot, seed by seed, which takes out the luck of the seeds.
class Comparison {
 public:
  void add(const Trial& bots, const Trial& ours);
  // Empty unless both have filled some board.
  std::string text() const;

 private:
  Sample extraMoves_;
};

}  // namespace snake
