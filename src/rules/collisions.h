// Who survives a step. No answer here depends on the order of the seats.
#pragma once

#include <span>

#include "rules/world.h"

namespace snake {

// The cell that each living snake has chosen.
using Targets = std::span<const Point>;

// Against what is on the board, taking every tail to be leaving.
[[gnu::always_inline]] inline End obstacleFor(const World& world, Seat seat, Point target) {
  const Board& board = world.board;
  if (board.canEnter(target, world.seats[seat].last.tried)) return End::none;
  // A tail is no obstacle, so there it is a piece that is in the way.
  if (board.at(target) != Tile::snake || target == board.snake(board.seatAt(target)).tail())
    return End::wall;
  return board.seatAt(target) == seat ? End::self : End::rival;
}

// Whether a snake's cell is a tail that leaves on this step.
bool isVacated(const World& world, Point cell, Targets targets);
// Whether the snake is alive, and its head is on its way into the cell.
bool contests(const World& world, Seat seat, Point cell, Targets targets);

// Against what the other snakes have chosen.
End clashFor(const World& world, Seat seat, Targets targets);

}  // namespace snake
