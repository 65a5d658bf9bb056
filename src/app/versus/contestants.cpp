#include "app/versus/contestants.h"

#include <utility>

namespace snake {
namespace {

bool isSteered(const Game& game, Seat seat) {
  return game.end(seat) == End::none && !game.match()->isRoundOver();
}

}  // namespace

Contestants::Contestants(const Contenders& snakes) {
  for (Seat seat = 0; seat < mostSeats; ++seat) {
    if (isRival(snakes[seat])) rivals_[seat].emplace(snakes[seat], seat);
  }
}

bool Contestants::turn(const Game& game, Seat seat, Direction direction, bool isCountingDown) {
  if (rivals_[seat] || !isSteered(game, seat)) return false;
  const Board& board = game.board();
  if (isCountingDown) {
    const bool isBackwards = direction == opposite(game.heading(seat));
    if (isBackwards || !board.canStep(board.snake(seat).head(), direction)) return false;
    turns_[seat].clear();
  }
  return turns_[seat].pushTurn(direction, game.heading(seat));
}

bool Contestants::think(const Game& game) {
  for (; thinker_ < game.board().seats(); ++thinker_) {
    std::optional<RivalPlayer>& rival = rivals_[thinker_];
    if (!rival || !isSteered(game, thinker_)) continue;
    if (effort_ <= 0) return false;
    if (!std::exchange(hasLooked_, true)) rival->look(game.board());
    if (!rival->think(effort_)) return false;
    decisions_[thinker_] = rival->decision();
    hasLooked_ = false;
  }
  return true;
}

Contestants::Directions Contestants::takeDirections(const Game& game) {
  Directions directions{};
  for (Seat seat = 0; seat < game.board().seats(); ++seat) {
    const bool isThought = rivals_[seat] && isSteered(game, seat);
    if (!isSteered(game, seat)) turns_[seat].clear();
    directions[seat] = isThought ? decisions_[seat] : turns_[seat].pop(game.heading(seat));
  }
  thinker_ = 0;
  return directions;
}

}  // namespace snake
