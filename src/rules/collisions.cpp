#include "rules/collisions.h"

namespace snake {

End clashFor(const World& world, Seat seat, Targets targets) {
  const Board& board = world.board;
  const auto pushOf = [&](Seat each) {
    return board.pushedTo(targets[each], world.seats[each].last.tried);
  };
  const Snake& own = board.snake(seat);
  const Point target = targets[seat];
  const std::optional<Point> push = pushOf(seat);
  End end = End::none;
  for (Seat other = 0; other < board.seats(); ++other) {
    if (other == seat || world.seats[other].end != End::none) continue;
    const Snake& rival = board.snake(other);
    const bool tailStays = target == rival.tail() && board.at(targets[other]) == Tile::food;
    const bool swaps = target == rival.head() && targets[other] == own.head();
    const bool losesHeadOn = target == targets[other] && rival.length() >= own.length();
    if (tailStays || swaps || losesHeadOn) return End::rival;
    // A piece cannot be pushed into a cell that something else is entering.
    if (push && (push == targets[other] || push == pushOf(other))) end = End::wall;
  }
  return end;
}

}  // namespace snake
