// A lock is wall until a key with its mark is taken. Free play locks up each food.
#pragma once

#include <algorithm>
#include <string_view>

#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

struct Keys : Twist {
  static constexpr std::string_view name = "keys";
  static constexpr int id = 9;
  static constexpr PieceKind key{.name = "key", .unlocks = true};
  static constexpr PieceKind lock{.name = "lock", .entry = Entry::noSide, .obstructs = true};

  static bool isNeededBy(const Level& level) { return level.count(key) + level.count(lock) > 0; }

  static void onPiece(World& world, Seat seat) {
    if (!world.pickUp(seat, key, name)) return;
    const int mark = world.seats[seat].taken.mark;
    world.board.takePieces([&](const Piece& piece) { return opens(mark, piece); });
  }

  static bool servesFood(World& world) {
    serveInTheOpen(world);
    return false;
  }

  static void onServing(World& world, const Food& food) {
    Board& board = world.board;
    if (!canHoldObstacle(board, food.cell) || board.freeCount() == 0) return;
    int mark = 0;
    while (
        std::ranges::any_of(board.pieces(), [&](const Piece& piece) { return opens(mark, piece); }))
      ++mark;
    Random random(world.seed, 'k', food.number);
    board.addPiece({&lock, food.cell, mark});
    board.addPiece({&key, randomFreeCell(board, random), mark});
  }

  static void giveWay(Board& board) {
    board.takeAll(key);
    board.takeAll(lock);
  }

 private:
  static bool opens(int mark, const Piece& piece) {
    return piece.kind == &lock && piece.mark == mark;
  }
};

}  // namespace snake
