// Only cells near the head are lit; eating widens the light for a while.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

class Fog : public Twist {
 public:
  static constexpr std::string_view name = "fog";
  static constexpr int id = 5;

  void afterStep(World& world) {
    glowSteps_ = world.someoneAte() ? fullGlowSteps : std::max(0, glowSteps_ - 1);
    if (world.someoneAte()) world.note(name, world.board.snake().head());
  }

  // In cells.
  int radius(const Grid& grid) const {
    return 3 + std::min(grid.width, grid.height) / 15 +
           (glowSteps_ + stepsPerCell - 1) / stepsPerCell;
  }

  bool hides(const Board& board, Point cell) const {
    const Point offset = board.grid().offsetBetween(board.snake().head(), cell);
    const int reach = radius(board.grid());
    return offset.x * offset.x + offset.y * offset.y > reach * reach;
  }

  // The board as a player knows it: the body remembered, walls only where lit, and unlit food as a
  // hint at the edge of the light.
  std::optional<Board> veil(const Board& board) const {
    Board seen(board.grid(), 1, Outlook::partial);
    for (int index = board.snake().length() - 1; index >= 0; --index) {
      const Segment segment = board.snake().segment(index);
      seen.pushHead(segment.cell, opposite(segment.back));
    }
    seen.face(board.snake().heading());
    for (const Point wall : board.walls()) {
      if (!hides(board, wall)) seen.addWall(wall);
    }
    for (const Food& food : board.food()) {
      if (!hides(board, food.cell)) seen.addFood(food);
    }
    for (const Piece& piece : board.pieces()) {
      if (!hides(board, piece.cell)) seen.addPiece(piece);
    }
    for (const Food& food : board.food()) {
      if (hides(board, food.cell)) addHint(seen, food);
    }
    return seen;
  }

 private:
  static constexpr int fullGlowSteps = 18;
  static constexpr int stepsPerCell = 6;

  // The first cell past the light, on the bearing of the food, that might hold it.
  void addHint(Board& seen, const Food& food) const {
    const Point head = seen.snake().head();
    const Point bearing = seen.grid().offsetBetween(head, food.cell);
    const int span = std::max(std::abs(bearing.x), std::abs(bearing.y));
    for (int along = 1; along <= span; ++along) {
      const Point cell =
          seen.grid().shifted(head, {bearing.x * along / span, bearing.y * along / span});
      if (!hides(seen, cell) || !seen.isFree(cell)) continue;
      seen.addFood({.cell = cell, .number = food.number});
      return;
    }
  }

  int glowSteps_ = 0;
};

}  // namespace snake
