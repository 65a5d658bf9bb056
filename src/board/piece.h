// Things that lie on a cell without being food, wall or snake. Each belongs to a twist.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "board/grid.h"

namespace snake {

// The sides from which a head can enter a piece's cell. Its front is the side that it faces.
enum class Entry : std::uint8_t { anySide, noSide, frontOnly, notFront };

// What a player can tell from the look of a piece, without knowing its twist.
struct PieceKind {
  std::string_view name;
  Entry entry = Entry::anySide;
  bool isPushed = false;       // the head shoves it one cell on, and is blocked if it cannot
  bool isFlat = false;         // a pushed piece can slide on to it
  bool joinsTwin = false;      // the head comes out of the other one with the same mark
  bool steers = false;         // the head leaves by its front, whatever the player asks
  bool receives = false;       // it is where a pushed piece belongs
  bool unlocks = false;        // taking it opens the way to food
  bool harms = false;          // taking it shortens the snake
  bool obstructs = false;      // it blocks a head from some side, or will after a meal
  bool needsRoom = obstructs;  // free play deals no obstacle next to it
};

struct Piece {
  const PieceKind* kind = nullptr;
  Point cell;
  int mark = 0;
  Direction facing = Direction::up;

  bool operator==(const Piece&) const = default;

  constexpr bool admits(Direction heading) const {
    switch (kind->entry) {
      case Entry::anySide: return true;
      case Entry::noSide: return false;
      case Entry::frontOnly: return heading == opposite(facing);
      case Entry::notFront: return heading != opposite(facing);
    }
    std::unreachable();
  }
};

}  // namespace snake
