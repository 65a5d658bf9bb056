// Every second food leaves a wall block, where there is a fair place for one.
#pragma once

#include <algorithm>
#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

class Bricks : public Twist {
 public:
  static constexpr std::string_view name = "bricks";
  static constexpr int id = 1;

  // The step on which the last of the board's walls was laid; zero if none has been.
  int laidAtStep() const { return laidAtStep_; }

  void afterStep(World& world) {
    if (!world.someoneAte() || world.foodEaten % 2 != 0) return;
    const Grid& grid = world.board.grid();
    Random random(world.seed, 'b', world.foodEaten);
    // Guesses spread the bricks evenly; the sweep after them misses no fair place.
    constexpr int guesses = 32;
    for (int attempt = -guesses; attempt < grid.cellCount(); ++attempt) {
      const Point cell = grid.cellAt(attempt < 0 ? random.below(grid.cellCount()) : attempt);
      if (!isFair(world.board, cell)) continue;
      world.board.addWall(cell);
      colourBalance_ += colourOf(cell);
      laidAtStep_ = world.steps;
      world.note(name, cell);
      return;
    }
  }

 private:
  static constexpr int stepsOfWarning = 3;

  static int colourOf(Point cell) { return (cell.x + cell.y) % 2 == 0 ? 1 : -1; }

  bool isFair(const Board& board, Point cell) const {
    return board.isFree(cell) && keepsBoardFillable(cell) && standsAlone(board, cell) &&
           isFarFromHead(board, cell);
  }

  // A snake alternates colours, so bricks take the two in turn, the commoner one first.
  bool keepsBoardFillable(Point cell) const {
    return colourOf(cell) == (colourBalance_ == 0 ? 1 : -1);
  }

  // With an open ring all round it, a brick can neither cut the board nor make a dead end.
  static bool standsAlone(const Board& board, Point cell) {
    return std::ranges::none_of(allDirections, [&](Direction side) {
      const Point beside = offsetOf(side);
      const Point corner = beside + offsetOf(turned(side, 1));
      return board.at(board.grid().shifted(cell, beside)) == Tile::wall ||
             board.at(board.grid().shifted(cell, corner)) == Tile::wall;
    });
  }

  // The head may be one step from coming out of any portal.
  static bool isFarFromHead(const Board& board, Point cell) {
    return board.distanceToHead(cell) > stepsOfWarning &&
           std::ranges::none_of(board.pieces(), [&](const Piece& piece) {
             return piece.kind->joinsTwin &&
                    board.grid().distance(piece.cell, cell) < stepsOfWarning;
           });
  }

  int colourBalance_ = 0;
  int laidAtStep_ = 0;
};

}  // namespace snake
