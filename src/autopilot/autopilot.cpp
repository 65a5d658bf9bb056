#include "autopilot/autopilot.h"

#include "autopilot/tour.h"

namespace snake {

using namespace pilot;

struct Autopilot::State {
  explicit State(const Grid& grid) : lattice(Lattice::forTouring(grid)) {}

  Lattice lattice;
  Tour tour = Tour::comb(lattice);
  bool guaranteed = false;
  std::vector<Point> route;
};

Autopilot::Autopilot() = default;
Autopilot::Autopilot(Autopilot&& other) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&& other) noexcept = default;
Autopilot::~Autopilot() = default;

Direction Autopilot::choose(const Board& board) {
  if (!state_ || state_->lattice.grid() != board.grid()) {
    state_ = std::make_unique<State>(board.grid());
  }
  const Position position(state_->lattice, board);
  const bool isCarried = state_->tour.turnToCarry(position);
  state_->guaranteed = isCarried && board.walls().empty() && board.twists() == 0;

  Point target = state_->lattice.pointOf(state_->tour.after(position.head()));
  if (state_->lattice.foldsTwin() && target == Lattice::corner) {
    const bool isLast = board.snake().length() + 1 == board.capacity();
    const bool takesTwin = position.tail() == 0 && !isLast
                               ? board.snake().tail() == Lattice::twin
                               : board.at(Lattice::twin) == Tile::food;
    if (takesTwin) target = Lattice::twin;
  }
  state_->route = {target};
  for (const Direction direction : allDirections) {
    if (isCarried && board.grid().next(board.snake().head(), direction) == target &&
        board.isSafe(target)) {
      return direction;
    }
  }
  return board.safeHeading().value_or(board.snake().heading());
}

bool Autopilot::guaranteed() const { return state_ && state_->guaranteed; }

std::vector<Point> Autopilot::route() const {
  return state_ ? state_->route : std::vector<Point>{};
}

}  // namespace snake
