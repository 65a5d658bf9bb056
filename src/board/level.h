// How a board looks before the first step. Settings generate one; a designer can draw one.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "board/piece.h"

namespace snake {

// A straight snake.
struct Pose {
  Point head;
  Direction heading = Direction::right;
  int length = 1;

  bool operator==(const Pose&) const = default;
};

struct Level {
  Grid grid;
  std::vector<Point> walls{};
  std::vector<Pose> snakes{};  // by seat
  std::vector<Point> food{};
  std::vector<Piece> pieces{};
  std::optional<Point> burrow{};

  bool operator==(const Level&) const = default;

  int count(const PieceKind& kind) const {
    return static_cast<int>(std::ranges::count(pieces, &kind, &Piece::kind));
  }
};

}  // namespace snake
