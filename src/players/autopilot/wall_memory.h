// The walls seen so far. In fog a board shows only the near ones, and a player remembers the rest.
#pragma once

#include <algorithm>
#include <vector>

#include "board/board.h"

namespace snake::pilot {

class WallMemory {
 public:
  const std::vector<Point>& walls() const { return walls_; }

  void look(const Board& board) {
    if (board.outlook() != Outlook::partial || mayBeNewGame(board)) {
      walls_ = board.walls();
    } else {
      for (const Point wall : board.walls()) {
        if (std::ranges::find(walls_, wall) == walls_.end()) walls_.push_back(wall);
      }
    }
    lastGrid_ = board.grid();
    lastLength_ = board.snake().length();
    lastHead_ = board.snake().head();
  }

 private:
  static constexpr int longestStart = 3;

  // The snake has shrunk, it is as short as at a start and has jumped, or it is where a wall was.
  bool mayBeNewGame(const Board& board) const {
    const Snake& snake = board.snake();
    const bool hasJumped = board.grid().next(lastHead_, snake.heading()) != snake.head();
    return board.grid() != lastGrid_ || snake.length() < lastLength_ ||
           (snake.length() <= longestStart && hasJumped) ||
           std::ranges::any_of(walls_, [&](Point wall) { return board.at(wall) == Tile::snake; });
  }

  std::vector<Point> walls_;
  Grid lastGrid_;
  int lastLength_ = 0;
  Point lastHead_;
};

}  // namespace snake::pilot
