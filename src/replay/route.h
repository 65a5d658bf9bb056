// A way through a level. It is all that a run holds, less the level itself.
#pragma once

#include "replay/run.h"

namespace snake {

struct Route {
  int moves = 0;  // zero for none
  TurnLog turns{};

  explicit operator bool() const { return moves > 0; }
  bool beats(const Route& other) const { return moves > 0 && (!other || moves < other.moves); }
};

inline Route routeOf(const Run& run) { return {run.steps, run.turns}; }

inline Run runAlong(const Route& route, const Drawing& drawing) {
  return {.deal = {withDrawing({}, drawing)}, .steps = route.moves, .turns = route.turns};
}

}  // namespace snake
