#include "players/rival/rival.h"

namespace snake {

class RivalPlayer::Mind {
 public:
  Contender contender;
  Seat seat;
  Direction decision = Direction::up;
};

RivalPlayer::RivalPlayer(Contender contender, Seat seat)
    : mind_(std::make_unique<Mind>(Mind{contender, seat})) {}
RivalPlayer::RivalPlayer(RivalPlayer&&) noexcept = default;
RivalPlayer& RivalPlayer::operator=(RivalPlayer&&) noexcept = default;
RivalPlayer::~RivalPlayer() = default;

// The open way that leads nearest to food.
void RivalPlayer::look(const Board& board) {
  const Snake& snake = board.snake(mind_->seat);
  mind_->decision = snake.heading();
  if (snake.length() == 0) return;
  int least = board.grid().cellCount() + 1;
  for (const int quarters : {0, 1, -1}) {
    const Direction way = turned(snake.heading(), quarters);
    if (!board.canStep(snake.head(), way)) continue;
    const Point cell = board.grid().next(snake.head(), way);
    int distance = board.grid().cellCount();
    for (const Food& food : board.food())
      distance = std::min(distance, board.grid().distance(cell, food.cell));
    if (distance >= least) continue;
    least = distance;
    mind_->decision = way;
  }
}

bool RivalPlayer::think(int& effort) {
  --effort;
  return true;
}

Direction RivalPlayer::decision() const { return mind_->decision; }

Direction RivalPlayer::decide(const Board& board) {
  look(board);
  return decision();
}

}  // namespace snake
