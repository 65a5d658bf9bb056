// Dealing a match of Versus, and playing it out.
#include "content/deal.h"
#include "players/rival/rival.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("a match is played to three rounds by steps alone") {
  Game game = gameOf({versusDefaults(), 1});
  CHECK(game.board().food().size() == 3);
  RivalPlayer rival(Contender::normal, 1);
  while (!game.isOver()) game.step(std::array{Direction::up, rival.decide(game.board())});
  CHECK(game.match()->winner() == Seat{1});
  CHECK(game.match()->roundsWon(1) == 3);
  CHECK(game.match()->deaths()[0].value().cause == Death::Cause::wall);
}

}  // namespace
}  // namespace snake::test
