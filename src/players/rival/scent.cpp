#include "players/rival/scent.h"

namespace snake::rival {

Scent::Scent(const Board& board)
    : grid_(board.grid()), steps_(static_cast<std::size_t>(grid_.cellCount()), none) {
  std::vector<Point> queue;
  queue.reserve(steps_.size());
  const auto reach = [&](Point cell, int steps) {
    if (!grid_.contains(cell) || stepsFrom(cell) <= steps || isAboutToClose(board, cell)) return;
    steps_[static_cast<std::size_t>(grid_.indexOf(cell))] = static_cast<std::int16_t>(steps);
    if (!board.has(cell, &PieceKind::harms)) queue.push_back(cell);
  };
  for (const Food& food : board.food()) reach(food.cell, 0);
  for (const Piece& piece : board.pieces()) {
    if (piece.kind->unlocks) reach(piece.cell, 0);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): it grows
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Point cell = queue[next];
    for (const Direction way : allDirections) {
      const Point from = grid_.next(cell, opposite(way));
      if (board.canEnter(cell, way) && board.wayOut(from, way) == way)
        reach(from, stepsFrom(cell) + 1);
    }
  }
}

}  // namespace snake::rival
