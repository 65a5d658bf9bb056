// Plays Snake from what is on the board, and nothing else. docs/autopilot.md explains how.
#pragma once

#include <memory>
#include <vector>

#include "board/board.h"
#include "players/autopilot/wall_memory.h"
#include "players/forager/forager.h"

namespace snake {

class Autopilot {
 public:
  Autopilot();
  Autopilot(Autopilot&& other) noexcept;
  Autopilot& operator=(Autopilot&& other) noexcept;
  ~Autopilot();

  // Call it once before each step. It notices by itself when the board is not the one it planned
  // for, and never returns the reverse of the heading.
  Direction choose(const Board& board);

  // Whether filling the board is certain, as of the last choice. Never with a twist.
  bool guaranteed() const { return guaranteed_; }

  // The cells it means to visit, next first, as far as the food, as of the last choice.
  std::vector<Point> route() const;

 private:
  class Driver;
  std::unique_ptr<Driver> driver_;
  Forager forager_;
  pilot::WallMemory wallMemory_;
  bool guaranteed_ = false;
};

}  // namespace snake
