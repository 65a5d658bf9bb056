#include "content/daily_par.h"

#include <ranges>
#include <vector>

#include "board/shortest_way.h"
#include "rules/random.h"

namespace snake {
namespace {

constexpr int mostTries = 100;
// On some boards the nearest food always leads into the same trap, so later tries pass some by.
constexpr int triesBeforeStraying = 4;
constexpr int mostStepsInATry = 700;

// The head can reach its tail, or more cells than the body could fill.
bool hasWayOut(const Board& board) {
  int roomWanted = board.snake().length();
  const auto isEnough = [&](Point cell) {
    return cell == board.snake().tail() || --roomWanted < 0;
  };
  return !shortestWay(board, Direction::up, isEnough).turns.empty();
}

// To the nearest food, unless that would shut the snake in: then any step that does not.
Way plan(const Game& game, Random& random, bool strays) {
  const Board& board = game.board();
  const Direction first = turned(Direction::up, random.below(4));
  Way toFood = shortestWay(board, first, [&](Point cell) {
    return board.at(cell) == Tile::food && (!strays || random.below(4) != 0);
  });
  const auto isSafe = [&](const Way& way) {
    Game after = game;
    for (const Direction turn : std::views::reverse(way.turns)) after.step(turn);
    return after.end() == End::won || (!after.isOver() && hasWayOut(after.board()));
  };
  if (!toFood.turns.empty() && isSafe(toFood)) return toFood;
  for (int quarters = 0; quarters < 4; ++quarters) {
    Way wait{.turns = {turned(first, quarters)}};
    if (isSafe(wait)) return wait;
  }
  return {.turns = {board.safeHeading().value_or(first)}};
}

MealTimes tryToFinish(Game game, Random& random, bool strays) {
  MealTimes times;
  Way way;
  while (!game.isOver() && game.steps() < mostStepsInATry) {
    if (way.turns.empty() || game.board().at(way.end) != Tile::food)
      way = plan(game, random, strays);
    game.step(way.turns.back());
    way.turns.pop_back();
    if (!game.progress().last.ate) continue;
    way = {};
    times.push_back(game.stopwatch().elapsedMs);
  }
  return times;
}

}  // namespace

MealTimes dailyPar(int day) {
  const Game start = gameOf(dailyDeal(day));
  Random random(static_cast<std::uint32_t>(day), 'P');
  MealTimes times;
  for (int tries = 0; times.size() < dailyGoal && tries < mostTries; ++tries)
    times = tryToFinish(start, random, tries >= triesBeforeStraying);
  return times;
}

std::int64_t timeForMedal(Medal medal, std::int64_t parMs) {
  return parMs * (medal == Medal::gold ? 115 : 140) / 100;
}

Medal medalFor(std::int64_t timeMs, std::int64_t parMs) {
  for (const Medal medal : {Medal::gold, Medal::silver}) {
    if (timeMs <= timeForMedal(medal, parMs)) return medal;
  }
  return Medal::bronze;
}

}  // namespace snake
