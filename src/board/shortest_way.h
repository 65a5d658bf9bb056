// The first snake's shortest way to a cell, on the board as it stands.
#pragma once

#include <vector>

#include "board/board.h"

namespace snake {

struct Way {
  std::vector<Direction> turns{};  // the next one last; none if there is no way
  Point end{};
};

// Of equal ways, it is the one that sets out nearest `first`, clockwise. The dailies' pars depend
// on that, and on the order in which cells are tested.
template <class Test>
Way shortestWay(const Board& board, Direction first, Test isWanted) {
  struct Reached {
    Point cell;
    Direction heading;
    std::size_t from;
  };
  const Grid& grid = board.grid();
  std::vector<bool> isSeen(static_cast<std::size_t>(grid.cellCount()));
  std::vector<Reached> reached{{board.snake().head(), board.snake().heading(), 0}};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    const Reached here = reached[at];
    if (isWanted(here.cell)) {
      Way way{.end = here.cell};
      for (; at != 0; at = reached[at].from) way.turns.push_back(reached[at].heading);
      return way;
    }
    for (int quarters = 0; quarters < 4; ++quarters) {
      const Direction heading = turned(first, quarters);
      if (heading == opposite(here.heading) || !board.canStep(here.cell, heading)) continue;
      const Point cell = grid.next(here.cell, heading);
      const auto index = static_cast<std::size_t>(grid.indexOf(cell));
      if (!isSeen[index]) reached.push_back({cell, heading, at});
      isSeen[index] = true;
    }
  }
  return {};
}

}  // namespace snake
