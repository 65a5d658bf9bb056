// Food comes in marked pairs: eat one and come out of the other.
#pragma once

#include <algorithm>
#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Portals : Twist {
  static constexpr std::string_view name = "portals";
  static constexpr int id = 2;
  static constexpr PieceKind portal{.name = "portal", .joinsTwin = true};

  static void onEating(World& world, Seat seat) {
    Board& board = world.board;
    const Snake& snake = board.snake(seat);
    const Point entrance = snake.head();
    if (board.pieceAt(entrance, portal) == nullptr) return;
    const Point exit = board.exitFrom(entrance);
    board.takePiece(entrance, portal);
    board.takePiece(exit, portal);
    board.takeFood(exit);
    board.moveHeadTo(exit, seat);

    // No neck lies behind an exit, so even turning back is open.
    auto safe = board.safeHeading(seat);
    const Direction back = opposite(snake.heading());
    if (!safe && board.canStep(exit, back)) safe = back;
    if (!safe) {
      board.moveHeadTo(entrance, seat);  // a shut-in exit is only food
      return;
    }
    if (*safe != snake.heading()) world.seats[seat].last.redirected = true;
    board.face(*safe, seat);
    world.note(name, exit);
  }

  // The last free cell cannot hold a pair, so it gets plain food.
  static bool servesFood(World& world) {
    const Board& board = world.board;
    if (std::ssize(board.food()) >= 2 * std::ptrdiff_t{world.rules.food}) return true;
    for (int pair = 0; pair < world.rules.food; ++pair) {
      const bool isOut = std::ranges::any_of(board.pieces(), [&](const Piece& piece) {
        return piece.kind == &portal && piece.mark == pair;
      });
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
      return std::ranges::all_of(allDirections,
                                 [&](Direction side) { return board.canStep(cell, side); });
    };
    Random random = world.foodRandom();
    Point cell = randomFreeCell(board, random);
    for (int attempt = 1; attempt < attempts && !isOpen(cell); ++attempt) {
      cell = randomFreeCell(board, random);
    }
    world.serveFoodAt(cell);
    world.board.addPiece({&portal, cell, pair});
  }
};

}  // namespace snake
