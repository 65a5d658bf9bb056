// A tour of the board that is kept as bricks are laid, so that the board can always be filled.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/lattice.h"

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
  struct Stop {
    Cell previous = 0;
    Cell next = 0;
    bool canBeCut = false;
  };

  Grid grid_;
  std::vector<Stop> stops_;
};

}  // namespace snake
