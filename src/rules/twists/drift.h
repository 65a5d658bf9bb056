// Food hops diagonally every third step, and bounces off whatever is in its way.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "rules/twists/twist.h"

namespace snake {

class Drift : public Twist {
 public:
  static constexpr std::string_view name = "drift";
  static constexpr int id = 4;

  static bool hopsOnStep(int step) { return step % 3 == 0; }

  // Zero for food that is resting.
  Point velocityOf(const Food& food) const {
    const auto flight = std::ranges::find(flights_, food.number, &Flight::food);
    return flight != flights_.end() ? flight->velocity : Point{};
  }

  void afterStep(World& world) {
    if (!hopsOnStep(world.steps)) return;
    const auto earlier = static_cast<std::ptrdiff_t>(flights_.size());
    for (const Food& food : world.board.food()) {
      const Point hop = hopFor(world, food);
      if (hop == Point{}) continue;
      world.board.moveFood(food.cell, world.board.grid().shifted(food.cell, hop));
      world.events.push_back(
          {.kind = Event::Kind::slid, .cell = food.cell, .twist = name, .offset = hop});
      flights_.push_back({food.number, hop});
    }
    flights_.erase(flights_.begin(), flights_.begin() + earlier);
  }

 private:
  struct Flight {
    int food;
    Point velocity;
  };

  static constexpr std::array<Point, 4> bounces{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

  // Food that cannot hop rests, and later sets off afresh.
  Point hopFor(const World& world, const Food& food) const {
    // It never dodges a snake that is about to eat it.
    if (world.board.distanceToHead(food.cell) <= 1) return {};
    Point velocity = velocityOf(food);
    if (velocity == Point{}) velocity = bounces[Random(world.seed, 'd', food.number).next() % 4];
    for (const Point bounce : bounces) {
      const Point hop{velocity.x * bounce.x, velocity.y * bounce.y};
      if (world.board.isFree(world.board.grid().shifted(food.cell, hop))) return hop;
    }
    return {};
  }

  std::vector<Flight> flights_;
};

}  // namespace snake
