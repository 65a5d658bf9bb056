// What a player can see of a game, which is all that the autopilot is given.
#pragma once

#include "core/game.h"

namespace snake {

// Returns look(board), for the board as it is seen.
template <class Look>
auto withSight(const Game& game, Look look) {
  const auto* fog = game.twist<Fog>();
  return fog != nullptr ? look(fog->veil(game.board())) : look(game.board());
}

}  // namespace snake
