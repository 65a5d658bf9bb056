#include "players/rival/rival.h"

#include <limits>
#include <utility>

#include "players/rival/impulse.h"
#include "players/rival/search.h"

namespace snake {

RivalPlayer::RivalPlayer(Contender contender, Seat seat) : contender_(contender), seat_(seat) {
  assert(isRival(contender));
}
RivalPlayer::RivalPlayer(RivalPlayer&&) noexcept = default;
RivalPlayer& RivalPlayer::operator=(RivalPlayer&&) noexcept = default;
RivalPlayer::~RivalPlayer() = default;

void RivalPlayer::look(const Board& board) {
  constexpr int effortPerCell = 10;
  search_.reset();
  decision_ = board.snake(seat_).heading();
  if (board.snake(seat_).length() == 0) return;
  owed_ = effortPerCell * board.grid().cellCount();
  if (contender_ == Contender::hard) {
    search_ = std::make_unique<rival::Search>(board, seat_);
  } else {
    const bool isEasy = contender_ == Contender::easy;
    decision_ = impulseOf(isEasy ? rival::easyTemper : rival::normalTemper, board, seat_);
  }
}

bool RivalPlayer::think(int& effort) {
  effort -= std::exchange(owed_, 0);
  if (!search_) return true;
  while (effort > 0 && !search_->isDone()) effort -= search_->advance();
  decision_ = search_->best();
  return search_->isDone();
}

Direction RivalPlayer::decide(const Board& board) {
  int effort = std::numeric_limits<int>::max();
  look(board);
  think(effort);
  return decision_;
}

}  // namespace snake
