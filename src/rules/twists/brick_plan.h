// A tour of the board that is kept as bricks are laid, so that the board can always be filled.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/grid.h"

namespace snake {

// Where a tour makes a U-turn, the two cells of the turn can be cut out, and it is still a tour.
class BrickPlan {
 public:
  // It makes a tour for every bare board and every maze. Among other walls it may fail, and then it
  // has no U-turns to offer.
  BrickPlan(const Grid& grid, std::span<const Point> walls);

  // The second cell of the U-turn that begins with this one, if there is such a turn.
  std::optional<Point> restOfTurn(Point first) const;
  void cutOutTurn(Point first);

 private:
  // Every copy of a game holds one for each cell, so it is a single byte.
  struct Stop {
    Direction toPrevious : 2 = Direction::up;
    Direction toNext : 2 = Direction::up;
    bool canBeCut : 1 = false;
  };

  std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(grid_.indexOf(cell)); }

  Grid grid_;
  std::vector<Stop> stops_;
};

}  // namespace snake
