// Which cells the rival can reach before its foes can, as tails move on and rings close.
#pragma once

#include "players/rival/arena.h"

namespace snake::rival {

struct Territory {
  struct Share {
    int cells = 0;
    int lastingCells = 0;  // those that will outlast the closing of the next rings
    int appetite = 0;      // for the food in it: the nearer, the more
    int shortfall = 0;     // of room for its body, if it must mark time until a tail lets it out
    int stepsLeft = -1;    // if it is shut in, how long it can last
    bool isShutIn() const { return stepsLeft >= 0; }
  };

  Share own;
  Share foes;
  int effort = 0;  // that it took to find
};

// Counts only the first few snakes' heads; with one, it is all the room that the rival has.
Territory territoryIn(const Arena& arena, const Position& position, std::size_t racing);

}  // namespace snake::rival
