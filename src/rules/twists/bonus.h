// Every fifth food brings a prize that pays more the sooner it is reached.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

class Bonus : public Twist {
 public:
  static constexpr std::string_view name = "bonus";
  static constexpr int id = 0;
  static constexpr PieceKind prize{.name = "prize", .isFlat = true};

  // Long enough to cross the whole board with a detour.
  static int lifetimeSteps(const Grid& grid) { return (grid.width + grid.height) * 5 / 4; }

  bool isOut() const { return stepsLeft_ > 0; }
  Point cell() const { return cell_; }
  int stepsLeft() const { return stepsLeft_; }

  void onPiece(World& world, Seat seat) {
    if (!isOut() || world.board.snake(seat).head() != cell_) return;
    const int extra =
        (mostWorth - leastWorth + 1) * (stepsLeft_ - 1) / lifetimeSteps(world.board.grid());
    world.score(seat, leastWorth + extra, name);
    withdraw(world.board);
  }

  void afterStep(World& world) {
    // With no food out, the prize holds the last free cell and must give it up.
    if (isOut() && (--stepsLeft_ == 0 || !world.board.offersFood())) withdraw(world.board);
    if (world.someoneAte() && world.foodEaten % foodPerPrize == 0) offer(world);
  }

 private:
  static constexpr int foodPerPrize = 5;
  static constexpr int leastWorth = 2;  // in food
  static constexpr int mostWorth = 10;

  void offer(World& world) {
    if (isOut()) withdraw(world.board);
    if (!world.board.offersFood() || world.board.freeCount() == 0) return;
    Random random(world.seed, 'p', world.foodEaten);
    cell_ = randomFreeCell(world.board, random);
    stepsLeft_ = lifetimeSteps(world.board.grid());
    world.board.addPiece({&prize, cell_});
  }

  void withdraw(Board& board) {
    board.takePiece(cell_, prize);
    stepsLeft_ = 0;
  }

  Point cell_;
  int stepsLeft_ = 0;
};

}  // namespace snake
