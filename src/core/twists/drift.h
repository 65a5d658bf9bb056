// Food hops diagonally every third step, and bounces off whatever is in its way.
#pragma once

#include <array>
#include <string_view>

#include "core/twists/twist.h"

namespace snake {

struct Drift : Twist {
  static constexpr std::string_view name = "drift";

  static bool hopsOnStep(int step) { return step % 3 == 0; }

  static void afterStep(World& world) {
    if (!hopsOnStep(world.steps)) return;
    for (std::size_t index = 0; index < world.board.food().size(); ++index) {
      world.board.replaceFood(index, hopped(world, world.board.food()[index]));
    }
  }

 private:
  static constexpr std::array<Point, 4> bounces{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

  // Food that cannot hop rests, with no velocity, and later sets off afresh.
  static Food hopped(const World& world, Food food) {
    const Board& board = world.board;
    Point velocity = food.velocity;
    if (velocity == Point{}) velocity = bounces[Random(world.seed, 'd', food.number).next() % 4];
    food.velocity = {};
    // It never dodges a snake that is about to eat it.
    if (board.grid().distance(board.snake().head(), food.cell) <= 1) return food;
    for (const Point bounce : bounces) {
      const Point hop{velocity.x * bounce.x, velocity.y * bounce.y};
      const Point landing = board.grid().shifted(food.cell, hop);
      if (board.at(landing) != Tile::free) continue;
      food.cell = landing;
      food.velocity = hop;
      break;
    }
    return food;
  }
};

}  // namespace snake
