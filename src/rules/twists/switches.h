// Two sets of blocks, told apart by their marks. Each meal raises one and lowers the other.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

struct Switches : Twist {
  static constexpr std::string_view name = "switches";
  static constexpr int id = 12;
  static constexpr PieceKind raised{.name = "raised", .entry = Entry::noSide, .obstructs = true};
  static constexpr PieceKind lowered{.name = "lowered", .isFlat = true, .obstructs = true};
  // It rises once nothing is on it and, in free play, the head is far off.
  static constexpr PieceKind waiting{.name = "waiting", .isFlat = true, .obstructs = true};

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
      if (piece.kind != &waiting || !world.board.isLevelFloor(piece.cell)) continue;
      if (!world.rules.deals() || isFarFromHead(world.board, piece.cell))
        world.board.changePiece(piece, raised);
    }
  }

  static void setOut(World& world) {
    constexpr int cellsPerBlock = 18;
    constexpr int mostBlocks = 120;
    Random random(world.seed, 'w');
    const int blocks = std::min(mostBlocks, world.board.capacity() / cellsPerBlock);
    for (int block = 0; block < blocks; ++block) {
      const std::optional<Point> cell = findFairPlace(world.board, random);
      if (!cell) return;
      const int set = block % 2;
      world.board.addPiece({set == 0 ? &raised : &lowered, *cell, set});
    }
  }

  static void giveWay(Board& board) {
    for (const PieceKind* kind : {&raised, &lowered, &waiting}) board.takeAll(*kind);
  }
};

}  // namespace snake
