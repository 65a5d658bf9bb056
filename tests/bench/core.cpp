// Times the rules and the computer players, natively or in wasm. Prints one JSON object.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

#include "content/daily_par.h"
#include "content/journey.h"
#include "players/autopilot/autopilot.h"
#include "players/rival/rival.h"
#include "rules/level_rules.h"
#include "solver/solver.h"
#include "support/players.h"

namespace snake::test {
namespace {

template <class Work>
double msTaken(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

// The moves are worked out beforehand, so that only the steps are timed. Meals are included.
double millionStepsPerSecond(int length) {
  constexpr int stretch = 2000;
  constexpr int repeats = 1000;
  Game start = gameOf({settingsFrom("size=100x100&start=corner"), 1});
  while (start.board().snake().length() < length) start.step(alongTheLoop(start.board()));
  std::vector<Direction> moves;
  for (Game game = start; moves.size() < stretch; game.step(moves.back()))
    moves.push_back(alongTheLoop(game.board()));

  std::vector<double> timesMs;
  for (Game game = start; timesMs.size() < repeats; game = start) {
    timesMs.push_back(msTaken([&] {
      for (const Direction move : moves) game.step(move);
    }));
  }
  std::ranges::sort(timesMs);
  return stretch / timesMs[repeats / 2] / 1000;
}

struct Times {
  double meanMs;
  double slowestMs;
};

// Each step's time is the least of three identical games, which leaves out the machine's hiccups.
template <class TimeGame>
Times timesOf(TimeGame timeGame) {
  std::vector<double> least = timeGame();
  for (int again = 0; again < 2; ++again) {
    std::ranges::transform(least, timeGame(), least.begin(),
                           [](double one, double other) { return std::min(one, other); });
  }
  return {std::reduce(least.begin(), least.end()) / static_cast<double>(least.size()),
          std::ranges::max(least)};
}

std::vector<double> timeTwistedSteps() {
  Settings settings = settingsFrom("size=100x100&maze=rooms&food=5");
  settings.twists = dealtTwists;
  fitSettings(settings);
  Game game = gameOf({settings, 1});
  Random random(1);
  std::vector<double> timesMs;
  while (!game.isOver() && game.steps() < 400'000) {
    const Direction move = roaming(game.board(), random);
    timesMs.push_back(msTaken([&] { game.step(move); }));
  }
  return timesMs;
}

// A short snake never gets there, but the dearest step is a brick's search of a crowded board.
std::vector<double> timeBricks() {
  World world =
      gameOf({settingsFrom("size=100x100&maze=rooms&food=5&twists=bricks,portals"), 1}).world();
  world.latestMealStep = world.steps;
  Bricks bricks;
  bricks.setOut(world);
  std::vector<double> timesMs;
  for (; world.foodEaten < 5000; world.foodEaten += 2)
    timesMs.push_back(msTaken([&] { bricks.afterStep(world); }));
  return timesMs;
}

std::vector<double> timePlanning(const char* query, int steps) {
  Game game = gameOf({settingsFrom(query), 1});
  Autopilot autopilot;
  std::vector<double> timesMs;
  while (!game.isOver() && game.steps() < steps) {
    Direction move{};
    timesMs.push_back(msTaken([&] { move = autopilot.choose(game.board()); }));
    game.step(move);
  }
  return timesMs;
}

// The first slices of the search on every Journey level, as a hint spends them.
std::vector<double> timeSolving() {
  std::vector<double> timesMs;
  for (const JourneyLevel& each : journeyLevels()) {
    Solver solver({each.level, rulesFor(each.level), 0});
    for (int slice = 0; slice < 20 && !solver.isDone(); ++slice)
      timesMs.push_back(msTaken([&] { solver.work(solverSlice); }));
  }
  return timesMs;
}

std::vector<double> timeDailyPars() {
  constexpr int firstDay = 21'000;
  std::vector<double> timesMs;
  for (int day = firstDay; day < firstDay + 365; ++day)
    timesMs.push_back(msTaken([&] { dailyPar(day); }));
  return timesMs;
}

// The frames of three Hard rivals that are given all the steps they can take, as when a round is
// finished quickly. A Normal one has the fourth seat, and the game's own steps are included.
std::vector<double> timeRivalFrames(const char* query) {
  Game game = gameOf({versusFrom(query, 4), 1});
  std::array rivals{RivalPlayer(Contender::normal, 0), RivalPlayer(Contender::hard, 1),
                    RivalPlayer(Contender::hard, 2), RivalPlayer(Contender::hard, 3)};
  std::vector<Direction> ways;
  rivals[0].look(game.board());
  const auto frame = [&] {
    for (int effort = RivalPlayer::effortPerFrame;
         effort > 0 && rivals[ways.size()].think(effort);) {
      ways.push_back(rivals[ways.size()].decision());
      if (ways.size() == rivals.size()) game.step(std::exchange(ways, {}));
      rivals[ways.size()].look(game.board());
    }
  };
  std::vector<double> timesMs;
  while (!game.isOver() && game.steps() < 600) timesMs.push_back(msTaken(frame));
  return timesMs;
}

void print(const char* name, Times times) {
  std::printf(R"("%s":{"meanMs":%f,"slowestMs":%f},)", name, times.meanMs, times.slowestMs);
}

}  // namespace
}  // namespace snake::test

int main() {
  using namespace snake::test;
  std::printf("{");
  print("twisted", timesOf(timeTwistedSteps));
  print("bricks", timesOf(timeBricks));
  print("planWide", timesOf([] { return timePlanning("size=60x29", 10'000); }));
  print("planHuge", timesOf([] { return timePlanning("size=100x100", 10'000); }));
  print("rivals", timesOf([] { return timeRivalFrames("size=21x15&food=3"); }));
  print("rivalsHuge", timesOf([] {
          return timeRivalFrames("size=100x100&edges=wrap&maze=rooms&food=5&twists=keys,switches");
        }));
  print("solving", timesOf(timeSolving));
  print("dailyPar", timesOf(timeDailyPars));
  std::printf(R"("short":%f,"full":%f})", millionStepsPerSecond(3), millionStepsPerSecond(9900));
  std::printf("\n");
}
