// The state that the rules and the twists share.
#pragma once

#include <cstdint>

#include "core/board.h"
#include "core/settings.h"

namespace snake {

// What the latest step did, for twists to react to and the view to animate.
struct StepReport {
  bool headMoved = false;
  bool tailMoved = false;
  bool ate = false;
  bool tookPrize = false;
  bool redirected = false;  // a twist chose the heading, so turns made earlier no longer apply
  int restMs = 0;           // extra time before the next step
  Direction tried = Direction::right;
};

struct World {
  Settings settings;
  std::uint32_t seed = 0;
  Board board;
  int steps = 0;
  int score = 0;
  int foodEaten = 0;
  int foodServed = 0;
  StepReport last{};
  Food meal{};        // the latest food eaten
  Segment vacated{};  // the latest cell that the tail left

  void shedTail() {
    vacated = board.snake().segment(board.snake().length() - 1);
    board.popTail();
    last.tailMoved = true;
  }

  // The board must have a free cell.
  void serveFood() {
    Random random(seed, 'f', foodServed);
    board.addFood({.cell = board.randomFreeCell(random), .number = foodServed++});
  }
};

}  // namespace snake
