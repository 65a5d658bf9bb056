#include "players/rival/impulse.h"

#include <utility>

#include "players/rival/scent.h"
#include "players/rival/territory.h"

namespace snake::rival {
namespace {

// Chance, drawn from what is on the board.
class Whims {
 public:
  Whims(const Board& board, Seat seat) {
    stir(board.rings().steps);
    stir(board.grid().indexOf(board.snake(seat).head()));
    for (const Food& food : board.food()) stir(board.grid().indexOf(food.cell));
  }

  bool happens(int inAThousand) {
    stir(1);
    return std::cmp_less(state_ % 1000, inAThousand);
  }

 private:
  void stir(int number) {
    state_ = (state_ + static_cast<std::uint32_t>(number) + 1) * 0x9e3779b1U;
    state_ ^= state_ >> 15U;
  }

  std::uint32_t state_ = 0;
};

// Whether a snake that is at least as long could enter the cell too.
bool isContested(const Board& board, Seat seat, Point cell) {
  for (Seat other = 0; other < board.seats(); ++other) {
    const Snake& snake = board.snake(other);
    if (other != seat && snake.length() >= board.snake(seat).length() &&
        board.grid().distance(snake.head(), cell) == 1) {
      return true;
    }
  }
  return false;
}

}  // namespace

Direction impulseOf(const Temper& temper, const Board& board, Seat seat) {
  // What it minds, each more than all that comes before.
  constexpr int harm = 2 * Scent::none;
  constexpr int headOn = 2 * harm;
  constexpr int pocket = 2 * headOn;
  constexpr int crash = 4 * pocket;

  const Snake& snake = board.snake(seat);
  const Scent scent(board);
  Arena arena(board, seat);
  Whims whims(board, seat);
  const bool seesPockets = whims.happens(temper.seesPockets);
  const bool seesHeads = whims.happens(temper.seesHeads);
  const auto costOf = [&](Direction way) {
    if (!board.canStep(snake.head(), way)) return crash;
    const Point cell = board.grid().next(snake.head(), way);
    int cost = scent.stepsFrom(cell);
    if (board.has(cell, &PieceKind::harms) || isAboutToClose(board, cell)) cost += harm;
    if (seesHeads && isContested(board, seat, cell)) cost += headOn;
    if (seesPockets && arena.isOpen(arena.start(), self, way)) {
      const Position next = arena.after(arena.start(), {way}, 1);
      if (next.bodies[self].length == 0) return cost + headOn;  // another's tail, which may stay
      const Territory::Share room = territoryIn(arena, next, 1).own;
      if (room.isShutIn()) cost += pocket + (Scent::none - room.stepsLeft * 20);
    }
    return cost;
  };

  const int straightOn = costOf(snake.heading());
  Direction best = snake.heading();
  int least = straightOn;
  const int firstTurn = whims.happens(500) ? 1 : -1;
  for (const int quarters : {firstTurn, -firstTurn}) {
    const Direction way = turned(snake.heading(), quarters);
    const int cost = costOf(way);
    if (cost >= least) continue;
    least = cost;
    best = way;
  }
  const bool isLate = whims.happens(straightOn >= headOn ? temper.fatallyLate : temper.late);
  return isLate ? snake.heading() : best;
}

}  // namespace snake::rival
