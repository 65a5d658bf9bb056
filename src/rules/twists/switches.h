// Two sets of blocks, told apart by their marks. Each meal raises one and lowers the other.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Switches : Twist {
  static constexpr std::string_view name = "switches";
  static constexpr int id = 12;
  static constexpr bool isDealt = false;
  static constexpr PieceKind raised{.name = "raised", .entry = Entry::noSide};
  static constexpr PieceKind lowered{.name = "lowered", .isFlat = true};
  // Due to rise, as soon as nothing is on it.
  static constexpr PieceKind waiting{.name = "waiting", .isFlat = true};

  static bool isNeededBy(const Level& level) {
    return level.count(raised) + level.count(lowered) > 0;
  }

  static void onEating(World& world, Seat seat) {
    for (const Piece& piece : world.board.pieces()) {
      if (piece.kind == &lowered) {
        world.board.changePiece(piece, waiting);
      } else if (piece.kind == &raised || piece.kind == &waiting) {
        world.board.changePiece(piece, lowered);
      }
    }
    world.note(name, world.board.snake(seat).head());
  }

  static void afterStep(World& world) {
    for (const Piece& piece : world.board.pieces()) {
      if (piece.kind == &waiting && world.board.isLevelFloor(piece.cell))
        world.board.changePiece(piece, raised);
    }
  }
};

}  // namespace snake
