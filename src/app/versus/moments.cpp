#include "app/versus/moments.h"

namespace snake {

bool isLeftToRivals(const Game& game, const Settings& settings) {
  const Match* match = game.match();
  if (match == nullptr || match->isRoundOver()) return false;
  for (Seat seat = 0; seat < settings.seats(); ++seat) {
    const std::optional<Death>& death = match->deaths()[seat];
    const bool isGone = death && msSince(*death, game) >= fallenLingerMs;
    if (settings.snakes[seat] == Contender::you && !isGone) return false;
  }
  return settings.people() > 0;
}

bool hasPersonWon(const Game& game, const Settings& settings) {
  const std::optional<Seat> winner = game.match()->winner();
  return winner && settings.snakes[*winner] == Contender::you;
}

}  // namespace snake
