// Every fifth food brings a prize that pays more the sooner it is reached.
#pragma once

#include <string_view>

#include "core/twists/twist.h"

namespace snake {

class Bonus : public Twist {
 public:
  static constexpr std::string_view name = "bonus";

  // Long enough to cross the whole board with a detour.
  static int lifetimeSteps(const Grid& grid) { return (grid.width + grid.height) * 5 / 4; }

  bool isOut() const { return stepsLeft_ > 0; }
  Point cell() const { return cell_; }
  int stepsLeft() const { return stepsLeft_; }

  void afterStep(World& world) {
    if (isOut()) countDown(world);
    if (world.last.ate && world.foodEaten % foodPerPrize == 0) offer(world);
  }

 private:
  static constexpr int foodPerPrize = 5;
  static constexpr Range worthInFood{2, 10};

  void countDown(World& world) {
    if (world.board.at(cell_) == Tile::snake) {
      const int extra = (worthInFood.highest - worthInFood.lowest + 1) * (stepsLeft_ - 1) /
                        lifetimeSteps(world.board.grid());
      world.score += world.settings.points * (worthInFood.lowest + extra);
      world.last.tookPrize = true;
      stepsLeft_ = 0;
    } else if (--stepsLeft_ == 0 || world.board.food().empty()) {
      // With no food out, the prize holds the last free cell and must give it up.
      withdraw(world.board);
    }
  }

  void offer(World& world) {
    if (isOut()) withdraw(world.board);
    if (world.board.food().empty() || world.board.freeCount() == 0) return;
    Random random(world.seed, 'p', world.foodEaten);
    cell_ = world.board.randomFreeCell(random);
    stepsLeft_ = lifetimeSteps(world.board.grid());
    world.board.addPrize(cell_);
  }

  void withdraw(Board& board) {
    board.removePrize(cell_);
    stepsLeft_ = 0;
  }

  Point cell_;
  int stepsLeft_ = 0;
};

}  // namespace snake
