#include "cli/round.h"

#include "players/rival/rival.h"

namespace snake {

Round playRound(const Deal& deal, std::span<Bot> bots) {
  Game game = gameOf(deal);
  Round round;
  std::vector<Direction> directions(game.board().seats());
  while (!game.match()->isRoundOver()) {
    std::vector<Seat> leaving;
    auto nextBot = bots.begin();
    for (Seat seat = 0; seat < directions.size(); ++seat) {
      const Contender contender = deal.settings.snakes[seat];
      if (isRival(contender)) {
        directions[seat] = RivalPlayer(contender, seat).decide(game.board());
        continue;
      }
      Bot& bot = *nextBot++;
      if (game.end(seat) != End::none) continue;
      if (const auto direction = bot.choose(game, seat)) {
        directions[seat] = *direction;
      } else {
        leaving.push_back(seat);
        round.forfeits.push_back({seat, direction.error()});
      }
    }
    game.withdraw(leaving);
    if (!game.match()->isRoundOver()) game.step(directions);
  }
  round.winner = game.match()->roundWinner();
  round.steps = game.steps();
  return round;
}

}  // namespace snake
