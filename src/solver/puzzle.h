// What every search of one game shares: where it starts, what counts as a win, and the best so far.
#pragma once

#include <optional>
#include <string_view>

#include "solver/errands.h"
#include "solver/moves.h"
#include "solver/positions.h"

namespace snake {

struct Puzzle {
  Game start;
  bool wantsGolden;
  Positions positions{start};
  Errands errands{start, wantsGolden};
  std::optional<Moves> best{};

  // A way that is not shorter than this is of no interest.
  int movesToBeat() const { return best ? static_cast<int>(best->size()) : unreachable; }

  // Tries every move from the position. Calls onWin(move), or onward(move, game) if play goes on.
  template <class OnWin, class Onward>
  void explore(std::string_view position, OnWin onWin, Onward onward) {
    positions.unpack(position);
    // Straight on comes last, so that of equal ways a search takes up the straightest first.
    for (const int quarters : {1, -1, 0}) {
      const Direction move = turned(positions.heading(), quarters);
      const Game& game = positions.play(move);
      if (game.progress().last.tried != move) continue;  // a piece steered it
      if (!game.isOver()) {
        onward(move, game);
      } else if (isSolved(game)) {
        onWin(move);
      }
    }
  }

  bool isSolved(const Game& game) const {
    return game.end() == End::won && (!wantsGolden || Golden::isTaken(game.board()));
  }
};

}  // namespace snake
