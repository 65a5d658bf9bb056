// A floor under the number of moves left, from the cells that a head has still to visit.
#pragma once

#include <optional>
#include <vector>

#include "rules/game.h"
#include "solver/distances.h"
#include "solver/paged.h"
#include "solver/positions.h"

namespace snake {

struct Estimate {
  int least = 0;   // no win takes fewer moves
  int likely = 0;  // a guide that falls as the level is worked through, and proves nothing
  // More for each meal left. On a large board a meal can lengthen the tree through the rest, and
  // by the guide alone it would be put off for ever.
  int hunger = 0;
};

// It never looks at a snake's body.
class Errands {
 public:
  Errands(const Game& start, bool wantsGolden);

  std::size_t bytes() const { return distances_.bytes() + summaries_.bytes(); }

  // Maps the way to one more errand, or returns false if none is left. Estimates come after.
  bool prepareOne(const Game& start);
  Estimate estimate(const Game& game, LayoutId layout);

 private:
  // What depends on the layout alone.
  struct Summary {
    int betweenStops = -1;  // until it is worked out
    int pushes = 0;
  };

  int fromHeads(const Board& board, Point cell) const;
  int guess(const Board& board, const Summary& summary) const;
  void listStops(const Board& board);
  Summary summarise(const Board& board) const;
  int treeThroughStops() const;
  int pushesLeft(const Board& board) const;

  bool wantsGolden_;
  bool needsEveryStop_;
  std::optional<Point> burrow_;
  int longWalk_ = 0;  // but short enough to add up for every stop
  int hungerAStop_ = 0;
  Distances distances_;
  std::vector<Point> unmapped_;
  std::vector<Point> stops_;  // of the latest board
  Paged<Summary> summaries_;  // by layout
};

// Whether the snake could win by covering the board, wherever its head then was.
bool couldFillBoard(const Game& game);

}  // namespace snake
