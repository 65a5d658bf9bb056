#include "rules/closing.h"

namespace snake {

void closeIn(World& world) {
  Board& board = world.board;
  const Grid& grid = board.grid();
  const int closed = board.rings().closed();
  if (closed == 0) return;

  int foodMoved = 0;
  const auto close = [&](Point cell) {
    if (board.at(cell) == Tile::food) {
      board.takeFood(cell);
      ++foodMoved;
    }
    if (board.isFree(cell)) board.addWall(cell);
  };
  // A body may still be sliding out of an older ring.
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      if (board.isClosed({x, y})) close({x, y});
    }
  }
  for (; foodMoved > 0 && board.freeCount() > 0; --foodMoved) world.serveFood();
}

}  // namespace snake
