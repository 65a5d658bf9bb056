// Measures how often the autopilot fills the default board when it takes over a careless player.
#include <iostream>

#include "players/autopilot/room.h"
#include "players/trials.h"

int main() {
  using namespace snake;
  constexpr int positions = 50;
  for (const int length : {10, 25, 50}) {
    int played = 0;
    int cutOff = 0;
    int sureAtOnce = 0;
    int wins = 0;
    for (std::uint32_t seed = 1; played < positions; ++seed) {
      Game game = gameOf({{}, seed});
      if (!test::growCarelessly(game, length)) continue;
      ++played;
      const Lattice lattice(game.board().grid());
      if (pilot::roomAhead({lattice, game.board()}) != pilot::endlessRoom) ++cutOff;
      Autopilot autopilot;
      game.step(autopilot.choose(game.board()));
      if (autopilot.guaranteed()) ++sureAtOnce;
      if (test::winsAfterTakingOver(game, autopilot)) ++wins;
    }
    std::cout << "From length " << length << ": " << wins << " wins of " << played << ", "
              << sureAtOnce << " guaranteed at once; " << cutOff
              << " were handed over cut off from the tail\n"
              << std::flush;
  }
}
