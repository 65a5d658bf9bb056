#include "players/autopilot/position.h"

namespace snake::pilot {

Position::Position(const Lattice& lattice, const Board& board)
    : lattice_(&lattice),
      behind_(
          lattice.next(lattice.cellAt(board.snake().head()), opposite(board.snake().heading()))),
      body_(static_cast<std::size_t>(board.snake().length())),
      openingSteps_(lattice.table<std::uint16_t>(0)) {
  const Grid grid = board.grid();
  int index = length();
  for (Cell& cell : body_) cell = static_cast<Cell>(grid.indexOf(board.snake().cell(--index)));
  for (const Food& food : board.food()) {
    meals_.push_back({lattice.cellAt(food.cell), lattice.cellAt(board.exitFrom(food.cell))});
  }
  openingSteps_[lattice.outside()] = never;
  numberBody();
}

Position Position::after(const Route& route) const {
  Position end = *this;
  end.body_.insert(end.body_.end(), route.begin(), route.end());
  end.behind_ = end.body_.end()[-2];
  auto newTail = end.body_.end() - length();
  if (const auto meal = std::ranges::find(meals_, route.back(), &Meal::cell);
      meal != meals_.end()) {
    --newTail;
    end.body_.back() = meal->exit;
    std::erase_if(end.meals_,
                  [&](Meal eaten) { return eaten.cell == meal->cell || eaten.cell == meal->exit; });
  }
  std::for_each(end.body_.begin(), newTail, [&](Cell cell) { end.openingSteps_[cell] = 0; });
  end.body_.erase(end.body_.begin(), newTail);
  end.numberBody();
  return end;
}

bool Position::leadsToFood(const Route& route) const {
  if (route.empty() || !lattice_->areNeighbours(head(), route.front()) ||
      !canEnter(route.front())) {
    return false;
  }
  int step = 0;
  return std::ranges::all_of(route, [&](Cell cell) {
    return opensOn(cell) <= ++step && hasFood(cell) == (cell == route.back());
  });
}

void Position::numberBody() {
  std::uint16_t step = 0;
  for (const Cell cell : body_) openingSteps_[cell] = ++step;
}

}  // namespace snake::pilot
