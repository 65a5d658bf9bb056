// Eating a toadstool takes three cells off the tail, and in free play the points that grew them.
#pragma once

#include <algorithm>
#include <string_view>

#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

struct Toadstools : Twist {
  static constexpr std::string_view name = "toadstools";
  static constexpr int id = 8;
  static constexpr PieceKind toadstool{.name = "toadstool", .harms = true, .needsRoom = true};

  static bool isNeededBy(const Level& level) { return level.count(toadstool) > 0; }

  static void onPiece(World& world, Seat seat) {
    constexpr int cellsLost = 3;
    if (!world.pickUp(seat, toadstool, name)) return;
    const Snake& snake = world.board.snake(seat);
    for (int lost = 0; lost < cellsLost && snake.length() > 1; ++lost) world.shedTail(seat);
    if (world.rules.deals()) world.seats[seat].score -= cellsLost * world.rules.points;
  }

  // In free play its mark is the number of the food that it came with, and will go with.
  static void onServing(World& world, const Food& food) {
    Random random(world.seed, 't', food.number);
    if (const auto cell = findFairPlaceNear(world.board, random, food.cell, 2))
      world.board.addPiece({&toadstool, *cell, food.number});
  }

  static void afterStep(World& world) {
    if (!world.rules.deals()) return;
    for (Progress& each : world.seats) each.score = std::max(0, each.score);
    if (!world.someoneAte()) return;
    world.board.takePieces([&](const Piece& piece) {
      return piece.kind == &toadstool &&
             std::ranges::count(world.board.food(), piece.mark, &Food::number) == 0;
    });
  }

  static void giveWay(Board& board) { board.takeAll(toadstool); }
};

}  // namespace snake
