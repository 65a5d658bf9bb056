// Things that lie on a cell without being food, wall or snake. Each belongs to a twist.
#pragma once

#include <string_view>

#include "board/grid.h"

namespace snake {

// What a player can tell from the look of a piece, without knowing its twist.
struct PieceKind {
  std::string_view name;
  bool isPushed = false;   // the head shoves it one cell on, and is blocked if it cannot
  bool isFlat = false;     // a pushed piece can slide on to it
  bool joinsTwin = false;  // the head comes out of the other one with the same mark
};

struct Piece {
  const PieceKind* kind = nullptr;
  Point cell;
  int mark = 0;

  bool operator==(const Piece&) const = default;
};

}  // namespace snake
