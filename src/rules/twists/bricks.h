// Every second food leaves a brick of two cells, where there is a fair place for one.
#pragma once

#include <optional>
#include <string_view>

#include "rules/twists/brick_plan.h"
#include "rules/twists/fair_places.h"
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

  // The plan costs as much as many thousands of steps, so it is made before play. In Versus it must
  // wait for the first brick, and go round any rings that have closed by then.
  void setOut(World& world) {
    if (cellsInBrick(world.rules) == 2 && world.rules.roundsToWin == 0)
      plan_.emplace(world.board.grid(), world.board.walls());
  }

  void afterStep(World& world) {
    if (!world.someoneAte() || world.foodEaten % 2 != 0) return;
    const Grid& grid = world.board.grid();
    Random random(world.seed, 'b', world.foodEaten);
    const bool isSingle = cellsInBrick(world.rules) == 1;
    const std::optional<Point> laid = findCell(grid, random, [&](Point cell) {
      return isSingle ? layBlock(world.board, cell) : layBrick(world.board, cell);
    });
    if (!laid) return;
    laidAtStep_ = world.steps;
    world.note(name, *laid);
  }

 private:
  bool layBrick(Board& board, Point first) {
    if (!plan_) plan_.emplace(board.grid(), board.walls());
    const std::optional<Point> second = plan_->restOfTurn(first);
    if (!second || !isFairPlace(board, first) || !isFairPlace(board, *second)) return false;
    plan_->cutOutTurn(first);
    board.addWall(first);
    board.addWall(*second);
    return true;
  }

  // The first edition's bricks were single cells that took the chessboard's colours in turn. That
  // seldom left a board that could be filled.
  bool layBlock(Board& board, Point cell) {
    const bool isEven = (cell.x + cell.y) % 2 == 0;
    if (isEven != wantsEvenBlock_ || !isFairPlace(board, cell)) return false;
    wantsEvenBlock_ = !wantsEvenBlock_;
    board.addWall(cell);
    return true;
  }

  std::optional<BrickPlan> plan_;
  bool wantsEvenBlock_ = true;
  int laidAtStep_ = 0;
};

}  // namespace snake
