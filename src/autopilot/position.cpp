#include "autopilot/position.h"

#include <algorithm>

namespace snake::pilot {

Position::Position(const Lattice& lattice, const Board& board)
    : lattice_(&lattice),
      behind_(lattice.cellAt(
          board.grid().next(board.snake().head(), opposite(board.snake().heading())))) {
  for (int index = board.snake().length() - 1; index >= 0; --index) {
    body_.push_back(lattice.cellAt(board.snake().cell(index)));
  }
  for (const Food& food : board.food()) food_.push_back(lattice.cellAt(food.cell));
  numberBody();
}

std::optional<Position> Position::after(const Route& route) const {
  Position end = *this;
  int tailSteps = 0;
  bool hasEaten = false;
  for (const Cell cell : route) {
    if (hasEaten || cell == lattice_->wall() || cell == end.behind_ ||
        !lattice_->sideTowards(end.head(), cell) || end.opensOn(cell) > tailSteps + 1) {
      return std::nullopt;
    }
    // Only the folded corner can hold both the tail and food, and then the food has to wait.
    hasEaten = hasFood(cell) && end.opensOn(cell) <= tailSteps;
    if (!hasEaten) ++tailSteps;
    end.behind_ = end.head();
    end.body_.push_back(cell);
    end.openingSteps_[cell] = static_cast<std::uint16_t>(end.length());
  }
  end.body_.erase(end.body_.begin(), end.body_.begin() + tailSteps);
  if (hasEaten) end.food_.erase(std::ranges::find(end.food_, end.head()));
  end.numberBody();
  return end;
}

bool Position::hasFood(Cell cell) const { return std::ranges::find(food_, cell) != food_.end(); }

void Position::numberBody() {
  openingSteps_ = lattice_->table<std::uint16_t>(0);
  openingSteps_[lattice_->wall()] = never;
  std::uint16_t step = 0;
  for (const Cell cell : body_) openingSteps_[cell] = ++step;
}

}  // namespace snake::pilot
