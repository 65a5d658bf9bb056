// A lock is wall until a key with its mark is taken.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Keys : Twist {
  static constexpr std::string_view name = "keys";
  static constexpr int id = 9;
  static constexpr bool isDealt = false;
  static constexpr PieceKind key{.name = "key"};
  static constexpr PieceKind lock{.name = "lock", .entry = Entry::noSide};

  static bool isNeededBy(const Level& level) { return level.count(key) + level.count(lock) > 0; }

  static void onPiece(World& world, Seat seat) {
    Board& board = world.board;
    const Point head = board.snake(seat).head();
    if (board.pieceAt(head, key) == nullptr) return;
    const int mark = board.takePiece(head, key).mark;
    board.takePieces([&](const Piece& piece) { return piece.kind == &lock && piece.mark == mark; });
    world.note(name, head);
  }
};

}  // namespace snake
