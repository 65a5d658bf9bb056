// The letter that stands for each piece in level text.
#pragma once

#include <array>

#include "rules/twists/catalogue.h"

namespace snake {

struct PieceLetter {
  char letter;
  const PieceKind* kind;
  int mark = 0;
  Direction facing = Direction::up;
  bool liesOnFood = false;
};

inline constexpr auto pieceLetters = [] {
  using enum Direction;
  const auto arrow = [](char letter, Direction way) {
    return PieceLetter{.letter = letter, .kind = &Arrows::arrow, .facing = way};
  };
  const auto shell = [](char letter, Direction open) {
    return PieceLetter{
        .letter = letter, .kind = &Shells::shell, .facing = open, .liesOnFood = true};
  };
  return std::to_array<PieceLetter>({
      {'a', &Keys::key, 0},
      {'b', &Keys::key, 1},
      {'c', &Keys::key, 2},
      {'A', &Keys::lock, 0},
      {'B', &Keys::lock, 1},
      {'C', &Keys::lock, 2},
      arrow('U', up),
      arrow('R', right),
      arrow('D', down),
      arrow('L', left),
      shell('u', up),
      shell('r', right),
      shell('d', down),
      shell('l', left),
      {'$', &Crates::crate},
      {'_', &Crates::plate},
      {'X', &Switches::raised, 0},
      {'x', &Switches::lowered, 1},
      {'t', &Toadstools::toadstool},
      {.letter = 'g', .kind = &Golden::gold, .liesOnFood = true},
  });
}();

}  // namespace snake
