// Usage: bench_runs SETTINGS LENGTH STEPS
// Prints the code of an autopilot's run up to that length or step, for the page to be timed with.
#include <iostream>

#include "players/autopilot/autopilot.h"
#include "support/players.h"

int main(int argc, char** argv) {
  using namespace snake;
  if (argc != 4) return 2;
  const Settings settings = test::settingsFrom(argv[1]);
  const int length = numberFrom<int>(argv[2]).value_or(0);
  const int steps = numberFrom<int>(argv[3]).value_or(0);
  Game game = gameOf({settings, 1});
  Run run{.deal = {settings, 1}, .assisted = true};
  Autopilot autopilot;
  while (!game.isOver() && game.board().snake().length() < length && game.steps() < steps)
    run.play(game, autopilot.choose(game.board()));
  std::cout << encodeRun(run) << '\n';
}
