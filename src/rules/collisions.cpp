#include "rules/collisions.h"

namespace snake {

bool isVacated(const World& world, Point cell, Targets targets) {
  const Board& board = world.board;
  const Seat owner = board.seatAt(cell);
  return cell == board.snake(owner).tail() && board.at(targets[owner]) != Tile::food &&
         // A lone head is no tail to the snake that it is running into.
         (board.snake(owner).length() > 1 || board.at(targets[owner]) != Tile::snake ||
          targets[board.seatAt(targets[owner])] != cell);
}

bool contests(const World& world, Seat seat, Point cell, Targets targets) {
  const Progress& progress = world.seats[seat];
  return progress.end == End::none && targets[seat] == cell &&
         world.board.canEnter(cell, progress.last.tried);
}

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
    const bool losesHeadOn =
        rival.length() >= own.length() && contests(world, other, target, targets);
    if (tailStays || swaps || losesHeadOn) return End::rival;
    // A piece cannot be pushed into a cell that something else is entering.
    if (push && (push == targets[other] || push == pushOf(other))) end = End::wall;
  }
  return end;
}

}  // namespace snake
