// A game written out in full, so that a referee can check it without knowing how food is drawn.
#pragma once

#include <string>
#include <vector>

#include "board/board.h"
#include "solver/moves.h"

namespace snake {

class Trace {
 public:
  explicit Trace(const Board& start);

  void addStep(Direction direction, const Board& after);
  std::string jsonLine(const Board& last) const;

 private:
  void addNewFood(const Board& board);

  std::vector<Point> body_;
  std::vector<Point> food_;
  Moves moves_;
};

}  // namespace snake
