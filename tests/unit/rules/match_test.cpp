// The rounds of Versus, its closing rings, and what the dead leave.
#include <algorithm>

#include "content/fair_boards.h"
#include "rules/closing.h"
#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;

Game matchOf(const Level& level, int food = 0) {
  return {level, {.food = food, .roundsToWin = 3}, 1};
}

// A snake of three can go round a square for ever.
void circleUntil(Game& game, int step) {
  while (game.steps() < step)
    game.step(std::array{turned(game.heading(0), 1), turned(game.heading(1), 1)});
}

Level facing() { return {.grid = {9, 7}, .snakes = {{{3, 3}, right, 3}, {{5, 3}, left, 3}}}; }

TEST_CASE("a step after a round's end sets out the next, and three rounds win the match") {
  Game game = matchOf(facing(), 3);
  const Match& match = *game.match();
  std::vector<std::vector<Point>> firstFood;
  for (const Seat loser : {Seat{0}, Seat{1}, Seat{0}, Seat{0}}) {
    REQUIRE_FALSE(game.isOver());
    CHECK(bodyOf(game.board(), 1) == std::vector<Point>{{5, 3}, {6, 3}, {7, 3}});
    CHECK((game.end(0) == End::none && !match.deaths()[0] && !match.winner()));
    CHECK(std::ranges::count(firstFood, foodOf(game.board())) == 0);
    firstFood.push_back(foodOf(game.board()));
    while (!match.isRoundOver()) {
      std::array ways{turned(game.heading(0), -1), turned(game.heading(1), -1)};
      ways[loser] = up;
      game.step(ways);
    }
    CHECK((match.roundWinner() == 1 - loser && game.end(1 - loser) == End::won));
    game.step(std::array{up, up});
  }
  CHECK((game.isOver() && match.winner() == Seat{1} && match.roundsWon(0) == 1));
  CHECK(game.steps() == 4 * 4 + 3);
  CHECK(game.stopwatch().elapsedMs ==
        19 * 150 + 3 * (Match::restAfterRoundMs + Match::restBeforeRoundMs));
}

TEST_CASE("a match of endless draws ends, with no winner") {
  Game game = matchOf(facing());
  while (!game.isOver()) game.step(std::array{right, left});
  CHECK((game.match()->round() == Match::mostRounds - 1 && !game.match()->winner()));
}

TEST_CASE("a match that is given up between rounds is over") {
  Game game = matchOf(facing());
  game.step(std::array{right, left});
  game.giveUp();
  game.step(std::array{right, left});
  CHECK((game.isOver() && game.end(0) == End::gaveUp && game.steps() == 1));
}

TEST_CASE("a death keeps its place, its cause, the other snake and the body") {
  Game game(
      {.grid = {20, 9},
       .snakes = {{{4, 4}, right, 3}, {{4, 1}, right, 3}, {{5, 3}, left, 13}, {{4, 8}, right, 3}}},
      {.food = 0, .roundsToWin = 1}, 1);
  std::array ways{right, right, right, right};
  ways[2] = down;
  game.step(ways);
  const Death& death = deathIn(game, 0);
  CHECK((death.cause == Death::Cause::headOnLost && death.by == 2));
  CHECK((death.cell == Point{5, 4} && death.step == 1 && death.body.head() == Point{4, 4}));
  CHECK(foodOf(game.board()) == std::vector<Point>{{3, 4}});

  // However long it was, only a few of its cells become food.
  ways[2] = right;
  game.step(ways);
  ways[2] = up;
  game.step(ways);
  CHECK(deathIn(game, 2).cause == Death::Cause::self);
  CHECK(game.board().food().size() == 1 + 3);
}

TEST_CASE("a ring closes after ten steps' warning, and its food moves") {
  Game game = matchOf({.grid = {11, 11, true},
                       .snakes = {{{4, 4}, right, 3}, {{6, 6}, left, 3}},
                       .food = {{0, 5}, {10, 10}, {5, 2}}});
  const Board& board = game.board();
  circleUntil(game, 289);
  CHECK_FALSE(board.rings().isWarning());
  circleUntil(game, 290);
  CHECK(board.rings().isWarning());
  circleUntil(game, 299);
  CHECK(board.walls().empty());
  circleUntil(game, 300);
  CHECK((board.walls().size() == 40 && !board.rings().isWarning()));
  CHECK((board.food().size() == 3 && board.food().front().cell == Point{5, 2}));
  for (const Food& food : board.food()) CHECK(ringOf(board.grid(), food.cell) > 0);
  circleUntil(game, 330);
  CHECK(board.walls().size() == 40 + 32);
}

TEST_CASE("a snake can slide out of a closed ring, but not follow its tail back in") {
  Game game = matchOf({.grid = {11, 11}, .snakes = {{{4, 0}, right, 4}, {{6, 10}, left, 4}}});
  circleUntil(game, 301);
  CHECK(game.board().at({4, 0}) == Tile::snake);
  circleUntil(game, 303);
  CHECK(game.board().at({3, 0}) != Tile::snake);
  CHECK(deathIn(game, 0).cause == Death::Cause::closingWall);
}

TEST_CASE("bricks go round a ring that closed before the first of them") {
  const Level level{.grid = {21, 21}, .snakes = {{{9, 9}, right, 3}, {{11, 11}, left, 3}}};
  World world = Game(level, {.roundsToWin = 1}, 1).world();
  Bricks bricks;
  bricks.setOut(world);
  while (!world.board.rings().hasJustClosed()) world.board.countRoundStep();
  closeIn(world);
  const std::size_t rim = world.board.walls().size();
  for (world.latestMealStep = world.steps; world.foodEaten < 60; world.foodEaten += 2) {
    bricks.afterStep(world);
    REQUIRE(hasTour(level.grid, world.board.walls()));
  }
  CHECK(world.board.walls().size() > rim + 20);
}

}  // namespace
}  // namespace snake::test
