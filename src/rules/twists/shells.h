// Food in a shell is wall from every side but the open one.
#pragma once

#include <string_view>

#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

struct Shells : Twist {
  static constexpr std::string_view name = "shells";
  static constexpr int id = 11;
  static constexpr PieceKind shell{.name = "shell", .entry = Entry::frontOnly, .obstructs = true};

  static bool isNeededBy(const Level& level) { return level.count(shell) > 0; }

  static void onPiece(World& world, Seat seat) { world.pickUp(seat, shell, name); }

  static bool servesFood(World& world) {
    serveInTheOpen(world);
    return false;
  }

  static void onServing(World& world, const Food& food) {
    if (!canHoldObstacle(world.board, food.cell)) return;
    const Direction open = turned(Direction::up, Random(world.seed, 'h', food.number).below(4));
    world.board.addPiece({.kind = &shell, .cell = food.cell, .facing = open});
  }

  static void giveWay(Board& board) { board.takeAll(shell); }
};

}  // namespace snake
