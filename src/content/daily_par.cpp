#include "content/daily_par.h"

#include <ranges>
#include <vector>

#include "rules/random.h"

namespace snake {
namespace {

constexpr int mostTries = 100;
// On some boards the nearest food always leads into the same trap, so later tries pass some by.
constexpr int triesBeforeStraying = 4;
constexpr int mostStepsInATry = 700;

struct Route {
  std::vector<Direction> turns;  // the next one last
  Point end;
};

// The shortest way to a cell that is wanted. Of equal ways, the one that sets out nearest `first`.
template <class Test>
Route routeTo(const Board& board, Direction first, Test isWanted) {
  struct Visit {
    Point cell;
    Direction heading;
    std::size_t from;
  };
  const Grid& grid = board.grid();
  std::vector<bool> isSeen(static_cast<std::size_t>(grid.cellCount()));
  std::vector<Visit> visits{{board.snake().head(), board.snake().heading(), 0}};
  for (std::size_t at = 0; at < visits.size(); ++at) {
    const Visit here = visits[at];
    if (isWanted(here.cell)) {
      Route route{.turns = {}, .end = here.cell};
      for (; at != 0; at = visits[at].from) route.turns.push_back(visits[at].heading);
      return route;
    }
    for (int quarters = 0; quarters < 4; ++quarters) {
      const Direction heading = turned(first, quarters);
      if (heading == opposite(here.heading) || !board.canStep(here.cell, heading)) continue;
      const Point cell = grid.next(here.cell, heading);
      const auto index = static_cast<std::size_t>(grid.indexOf(cell));
      if (!isSeen[index]) visits.push_back({cell, heading, at});
      isSeen[index] = true;
    }
  }
  return {};
}

// The head can reach its tail, or more cells than the body could fill.
bool hasWayOut(const Board& board) {
  int roomWanted = board.snake().length();
  const auto isEnough = [&](Point cell) {
    return cell == board.snake().tail() || --roomWanted < 0;
  };
  return !routeTo(board, Direction::up, isEnough).turns.empty();
}

// To the nearest food, unless that would shut the snake in: then any step that does not.
Route plan(const Game& game, Random& random, bool strays) {
  const Board& board = game.board();
  const Direction first = turned(Direction::up, random.below(4));
  Route toFood = routeTo(board, first, [&](Point cell) {
    return board.at(cell) == Tile::food && (!strays || random.below(4) != 0);
  });
  const auto isSafe = [&](const Route& route) {
    Game after = game;
    for (const Direction turn : std::views::reverse(route.turns)) after.step(turn);
    return after.end() == End::won || (!after.isOver() && hasWayOut(after.board()));
  };
  if (!toFood.turns.empty() && isSafe(toFood)) return toFood;
  for (int quarters = 0; quarters < 4; ++quarters) {
    Route wait{.turns = {turned(first, quarters)}, .end = {}};
    if (isSafe(wait)) return wait;
  }
  return {.turns = {board.safeHeading().value_or(first)}, .end = {}};
}

MealTimes tryToFinish(Game game, Random& random, bool strays) {
  MealTimes times;
  Route route;
  while (!game.isOver() && game.steps() < mostStepsInATry) {
    if (route.turns.empty() || game.board().at(route.end) != Tile::food)
      route = plan(game, random, strays);
    game.step(route.turns.back());
    route.turns.pop_back();
    if (!game.progress().last.ate) continue;
    route = {};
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
