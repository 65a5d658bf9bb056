// Every second food leaves a brick of two cells, where there is a fair place for one.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "rules/twists/brick_plan.h"
#include "rules/twists/twist.h"

namespace snake {

class Bricks : public Twist {
 public:
  static constexpr std::string_view name = "bricks";
  static constexpr int id = 1;

  // The step on which the newest brick was laid; zero if none has been.
  int laidAtStep() const { return laidAtStep_; }
  // A brick is this many of the board's walls, and the newest is the last of them.
  static int cellsInBrick(const Rules& rules) { return rules.edition < fairEdition ? 1 : 2; }

  void afterStep(World& world) {
    if (!world.someoneAte() || world.foodEaten % 2 != 0) return;
    const Grid& grid = world.board.grid();
    Random random(world.seed, 'b', world.foodEaten);
    const bool isSingle = cellsInBrick(world.rules) == 1;
    // Guesses spread the bricks evenly; the sweep after them misses no fair place.
    constexpr int guesses = 32;
    for (int attempt = -guesses; attempt < grid.cellCount(); ++attempt) {
      const Point cell = grid.cellAt(attempt < 0 ? random.below(grid.cellCount()) : attempt);
      if (!(isSingle ? layBlock(world.board, cell) : layBrick(world.board, cell))) continue;
      laidAtStep_ = world.steps;
      world.note(name, cell);
      return;
    }
  }

 private:
  static constexpr int stepsOfWarning = 3;

  bool layBrick(Board& board, Point first) {
    if (!plan_) plan_.emplace(board.grid(), board.walls());
    const std::optional<Point> second = plan_->restOfTurn(first);
    if (!second || !isFair(board, first) || !isFair(board, *second)) return false;
    plan_->cutOutTurn(first);
    board.addWall(first);
    board.addWall(*second);
    return true;
  }

  // The first edition's bricks were single cells that took the chessboard's colours in turn. That
  // seldom left a board that could be filled.
  bool layBlock(Board& board, Point cell) {
    const bool isEven = (cell.x + cell.y) % 2 == 0;
    if (isEven != wantsEvenBlock_ || !isFair(board, cell)) return false;
    wantsEvenBlock_ = !wantsEvenBlock_;
    board.addWall(cell);
    return true;
  }

  static bool isFair(const Board& board, Point cell) {
    return board.isFree(cell) && standsAlone(board, cell) && isFarFromHead(board, cell);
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

  std::optional<BrickPlan> plan_;
  bool wantsEvenBlock_ = true;
  int laidAtStep_ = 0;
};

}  // namespace snake
