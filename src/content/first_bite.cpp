#include "content/first_bite.h"

#include <algorithm>

#include "content/start.h"

namespace snake {
namespace {

constexpr int furthestBite = 8;

// How many cells lie open ahead of the head.
int runway(const Board& board) {
  const Direction heading = board.snake().heading();
  int cells = 0;
  for (Point at = board.snake().head(); cells < furthestBite + 2 && board.canStep(at, heading);
       at = board.grid().next(at, heading)) {
    ++cells;
  }
  return cells;
}

bool isGoodBite(const Grid& grid, const Pose& pose, int runway, Point cell) {
  const int furthest = std::max(1, runway - 2);
  Point ahead = pose.head;
  for (int steps = 1; steps <= furthest; ++steps) {
    ahead = grid.next(ahead, pose.heading);
    if (ahead == cell) return steps >= std::min(3, furthest);
  }
  return false;
}

bool hasGoodBite(const Board& board) {
  const Pose pose{board.snake().head(), board.snake().heading(), board.snake().length()};
  return std::ranges::any_of(board.food(), [&](const Food& food) {
    return isGoodBite(board.grid(), pose, runway(board), food.cell);
  });
}

// Bricks come later, and planning them would be most of the cost of a deal.
Board openingOf(Deal deal) {
  deal.settings.twists &= ~twistBit<Bricks>;
  return gameOf(deal).board();
}

}  // namespace

Deal withFirstBiteAhead(Deal deal) {
  const Settings& settings = deal.settings;
  const Grid grid = settings.grid();
  const bool isStartFixed = !isRandom(settings.start);
  const Board first = openingOf(deal);
  Pose pose{first.snake().head(), first.snake().heading(), 1};
  const int room = isStartFixed ? runway(first) : furthestBite + 2;

  // Dealing a large maze takes a while, so most seeds are turned down on the first food's first
  // choice of cell. If food comes some other way, the search runs out and any seed does.
  int dealsLeft = 30;
  for (int tries = 40 * grid.cellCount(); tries > 0 && dealsLeft > 0; --tries, ++deal.seed) {
    if (!isStartFixed) pose = startPose(grid, {}, settings.start, deal.seed).value_or(pose);
    const Point cell = grid.cellAt(foodRandom(deal.seed, 0).below(grid.cellCount()));
    if (!isGoodBite(grid, pose, room, cell)) continue;
    if (hasGoodBite(openingOf(deal))) break;
    --dealsLeft;
  }
  return deal;
}

}  // namespace snake
