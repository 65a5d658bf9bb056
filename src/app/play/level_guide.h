// The hint on a level: the solver's way on from wherever the snake is.
#pragma once

#include <optional>
#include <vector>

#include "app/host.h"
#include "solver/solver.h"

namespace snake {

class LevelGuide {
 public:
  explicit LevelGuide(const Game& game) { solveFrom(game); }

  // After each step. A player who leaves the way is shown a new one.
  void follow(const Game& game);
  // As much as the frame has time for.
  void work(const Game& game, Host& host);

  bool isThinking() const { return solver_.has_value(); }
  // The level can no longer be finished.
  bool isStuck() const { return isStuck_; }
  // Only the next stretch, since a whole way crosses itself too often to be read.
  const std::vector<Point>& cells() const { return cells_; }

 private:
  void solveFrom(const Game& game);
  void trace(Game game);

  std::optional<Solver> solver_;
  Moves moves_;
  std::vector<Point> cells_;
  bool isStuck_ = false;
};

}  // namespace snake
