// Times every choice in a game, for settings such as "size=60x29&maze=rooms".
#include <algorithm>
#include <chrono>
#include <iostream>

#include "autopilot/trials.h"

namespace {

using namespace snake;
using Milliseconds = std::chrono::duration<double, std::milli>;

struct Choice {
  Direction direction;
  Milliseconds time;
};

Choice timedChoice(Autopilot& autopilot, const Game& game) {
  const auto start = std::chrono::steady_clock::now();
  const Direction direction = test::choiceOf(autopilot, game);
  return {direction, std::chrono::steady_clock::now() - start};
}

// A choice may have been slow only because the process was interrupted. A new autopilot has the
// same search to do and its tables to build, so the best of its times is still an upper bound.
Milliseconds confirmed(Milliseconds time, const Game& game) {
  for (int attempt = 0; attempt < 10; ++attempt) {
    Autopilot fresh;
    time = std::min(time, timedChoice(fresh, game).time);
  }
  return time;
}

}  // namespace

int main(int argc, char** argv) {
  for (int index = 1; index < argc; ++index) {
    Game game(test::settingsFrom(argv[index]), 1);
    Autopilot autopilot;
    Milliseconds first{};
    Milliseconds slowest{};
    Milliseconds total{};
    while (!game.isOver() && !test::hasStalled(game)) {
      const auto [direction, time] = timedChoice(autopilot, game);
      if (game.steps() == 0) first = time;
      if (time > slowest) slowest = std::max(slowest, confirmed(time, game));
      total += time;
      game.step(direction);
    }
    std::cout << argv[index] << ": length " << game.board().snake().length() << " after "
              << game.steps() << " moves; first choice " << first.count() << " ms, slowest "
              << slowest.count() << " ms, all " << total.count() << " ms\n"
              << std::flush;
  }
}
