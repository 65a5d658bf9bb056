// The symmetries that make the seats of Versus equal.
#pragma once

#include "board/board.h"

namespace snake {

// What the first seat's cell is to another seat: half a turn round for the second, and reflected
// for the third and fourth.
constexpr Point imageFor(Seat seat, const Grid& grid, Point cell) {
  return {seat == 1 || seat == 2 ? grid.width - 1 - cell.x : cell.x,
          seat == 1 || seat == 3 ? grid.height - 1 - cell.y : cell.y};
}

constexpr Pose imageFor(Seat seat, const Grid& grid, const Pose& pose) {
  const Direction heading = seat >= 2 ? reflected(pose.heading) : pose.heading;
  return {imageFor(seat, grid, pose.head), seat % 2 == 1 ? opposite(heading) : heading,
          pose.length};
}

}  // namespace snake
