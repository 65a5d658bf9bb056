#include "rules/death.h"

#include <algorithm>

namespace snake {

Death deathOf(const World& world, Seat seat, End crash, Targets targets) {
  using enum Death::Cause;
  const Board& board = world.board;
  const Point cell = targets[seat];
  Death death{.by = seat, .step = world.steps, .cell = cell, .body = board.snake(seat)};
  death.body.face(world.seats[seat].last.tried);

  if (crash == End::wall) {
    const bool wasFloor = board.grid().contains(cell) && board.isClosed(cell);
    death.cause = wasFloor ? closingWall : wall;
  } else if (crash == End::self) {
    death.cause = self;
  } else if (board.at(cell) == Tile::snake && !isVacated(world, cell, targets)) {
    death.cause = body;
    death.by = board.seatAt(cell);
  } else {
    int longest = 0;
    for (Seat other = 0; other < board.seats(); ++other) {
      const int length = board.snake(other).length();
      if (other == seat || length <= longest || !contests(world, other, cell, targets)) continue;
      longest = length;
      death.by = other;
    }
    death.cause = longest > death.body.length() ? headOnLost : headOnTied;
  }
  return death;
}

void leaveRemains(World& world, const Deaths& deaths) {
  constexpr int mostFood = 4;
  const Grid& grid = world.board.grid();
  std::vector<int> cells;
  for (const std::optional<Death>& death : deaths) {
    if (!death || death->step != world.steps) continue;
    const Snake& body = death->body;
    const int length = body.length();
    const int spacing = std::max(3, (length + mostFood - 1) / mostFood);
    for (int index = spacing / 2; index < length; index += spacing)
      cells.push_back(grid.indexOf(body.cell(index)));
  }
  // In reading order, so that the food's numbers do not depend on the seats.
  while (!cells.empty()) {
    const auto first = std::ranges::min_element(cells);
    if (world.board.isFree(grid.cellAt(*first))) world.serveFoodAt(grid.cellAt(*first));
    cells.erase(first);
  }
}

}  // namespace snake
