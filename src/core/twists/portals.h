// Food comes in marked pairs: eat one and come out of the other.
#pragma once

#include <algorithm>
#include <string_view>

#include "core/twists/twist.h"

namespace snake {

struct Portals : Twist {
  static constexpr std::string_view name = "portals";

  static void onEating(World& world) {
    Board& board = world.board;
    if (world.meal.pair == Food::unpaired) return;
    const Point exit = std::ranges::find(board.food(), world.meal.pair, &Food::pair)->cell;
    board.takeFood(exit);
    board.moveHeadTo(exit);

    // No neck lies behind an exit, so even turning back is open.
    auto safe = board.safeHeading();
    const Direction back = opposite(board.snake().heading());
    if (!safe && board.isSafe(board.grid().next(exit, back))) safe = back;
    if (!safe) {
      board.moveHeadTo(world.meal.cell);  // a shut-in exit is only food
    } else if (*safe != board.snake().heading()) {
      board.face(*safe);
      world.last.redirected = true;
    }
  }

  // The last free cell cannot hold a pair, so it gets plain food.
  static bool servesFood(World& world) {
    const Board& board = world.board;
    if (std::ssize(board.food()) >= 2 * std::ptrdiff_t{world.settings.food}) return true;
    for (int pair = 0; pair < world.settings.food; ++pair) {
      const bool isOut = std::ranges::count(board.food(), pair, &Food::pair) > 0;
      if (isOut || board.freeCount() < 2) continue;
      servePortal(world, pair);
      servePortal(world, pair);
    }
    if (board.food().empty() && board.freeCount() > 0) world.serveFood();
    return true;
  }

 private:
  // A portal may be left in any direction, so it prefers a cell that is open on all sides.
  static void servePortal(World& world, int pair) {
    constexpr int attempts = 24;
    const Board& board = world.board;
    const auto isOpen = [&](Point cell) {
      return std::ranges::all_of(allDirections, [&](Direction side) {
        return board.isSafe(board.grid().next(cell, side));
      });
    };
    Random random(world.seed, 'f', world.foodServed);
    Point cell = board.randomFreeCell(random);
    for (int attempt = 1; attempt < attempts && !isOpen(cell); ++attempt) {
      cell = board.randomFreeCell(random);
    }
    world.board.addFood({.cell = cell, .number = world.foodServed++, .pair = pair});
  }
};

}  // namespace snake
