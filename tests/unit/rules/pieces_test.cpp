// Pieces that a level places.
#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;

Game levelWith(std::vector<Piece> pieces, std::vector<Pose> snakes = {{{1, 0}, right, 2}}) {
  const int rounds = snakes.size() > 1 ? 1 : 0;
  return {{.grid = {8, 6}, .snakes = std::move(snakes), .pieces = std::move(pieces)},
          {.food = 0,
           .goal = 1,
           .twists = twistBit<Crates> | twistBit<Toadstools>,
           .roundsToWin = rounds},
          0};
}

TEST_CASE("a crate is pushed along, and becomes food on a plate") {
  Game game = levelWith({{&Crates::crate, {2, 0}}, {&Crates::plate, {4, 0}}});
  game.step(right);
  CHECK(game.board().pieceAt({3, 0}, Crates::crate) != nullptr);
  game.step(right);
  CHECK(game.board().pieces().empty());
  CHECK(foodOf(game.board()) == std::vector<Point>{{4, 0}});
  game.step(right);
  CHECK(game.end() == End::won);
}

TEST_CASE("a blocked crate is wall from that side only, to the rules and to a player alike") {
  for (const PieceKind* blocker : {&Crates::crate, &Toadstools::toadstool}) {
    Game game = levelWith({{&Crates::crate, {2, 0}}, {blocker, {3, 0}}});
    CHECK_FALSE(game.board().canEnter({2, 0}, right));
    CHECK_FALSE(game.board().canEnter({2, 0}, up));
    CHECK(game.board().canEnter({2, 0}, down));
    game.step(right);
    CHECK(game.end() == End::wall);
  }
}

TEST_CASE("a crate cannot be pushed into the cell that another head is entering") {
  Game game = levelWith({{&Crates::crate, {2, 0}}}, {{{1, 0}, right, 2}, {{3, 1}, up, 2}});
  game.step(std::array{right, up});
  CHECK((game.end(0) == End::wall && game.end(1) == End::won));
  CHECK(game.board().pieceAt({2, 0}, Crates::crate) != nullptr);
}

TEST_CASE("a toadstool takes three cells off the tail, and never the head") {
  Game game = levelWith({{&Toadstools::toadstool, {5, 0}}, {&Toadstools::toadstool, {6, 0}}},
                        {{{4, 0}, right, 5}});
  game.step(right);
  CHECK(bodyOf(game.board()) == std::vector<Point>{{5, 0}, {4, 0}});
  game.step(right);
  CHECK(bodyOf(game.board()) == std::vector<Point>{{6, 0}});
  CHECK(game.board().freeCount() == 8 * 6 - 1);
  CHECK_FALSE(game.isOver());
}

}  // namespace
}  // namespace snake::test
