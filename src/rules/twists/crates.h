// The head pushes a crate along, and on a plate it becomes food.
#pragma once

#include <algorithm>
#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Crates : Twist {
  static constexpr std::string_view name = "crates";
  static constexpr int id = 7;
  static constexpr bool isDealt = false;
  static constexpr PieceKind crate{.name = "crate", .isPushed = true};
  static constexpr PieceKind plate{.name = "plate", .isFlat = true};

  static bool isNeededBy(const Level& level) { return level.count(crate) + level.count(plate) > 0; }
  static int changeToGoal(const Level& level) {
    return std::min(level.count(crate), level.count(plate));
  }

  static void onPiece(World& world, Seat seat) {
    Board& board = world.board;
    const Snake& snake = board.snake(seat);
    if (board.pieceAt(snake.head(), crate) == nullptr) return;
    board.takePiece(snake.head(), crate);
    const Point landing = board.grid().next(snake.head(), snake.heading());
    if (board.pieceAt(landing, plate) != nullptr) {
      board.takePiece(landing, plate);
      world.serveFoodAt(landing);
      world.note(name, landing);
    } else {
      board.addPiece({&crate, landing});
    }
    world.events.push_back(
        {.kind = Event::Kind::slid, .cell = landing, .offset = offsetOf(snake.heading())});
  }
};

}  // namespace snake
