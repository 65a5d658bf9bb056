// Several snakes on one board.
#include <algorithm>
#include <map>

#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;
using Ends = std::vector<End>;

Game match(std::vector<Pose> snakes, std::vector<Point> food = {}) {
  return {{.grid = {10, 10}, .snakes = std::move(snakes), .food = std::move(food)},
          {.food = 0, .roundsToWin = 1},
          0};
}

Ends endsGoingStraight(Game game) {
  std::vector<Direction> headings;
  headings.reserve(game.board().seats());
  for (Seat seat = 0; seat < game.board().seats(); ++seat) headings.push_back(game.heading(seat));
  game.step(headings);
  Ends ends;
  for (Seat seat = 0; seat < game.board().seats(); ++seat) ends.push_back(game.end(seat));
  return ends;
}

TEST_CASE("two snakes move at once, and each scores for itself") {
  Game game = match({{{2, 1}, right, 3}, {{7, 8}, left, 3}}, {{7, 7}});
  game.step(std::array{down, up});
  CHECK(bodyOf(game.board(), 0) == std::vector<Point>{{2, 2}, {2, 1}, {1, 1}});
  CHECK(bodyOf(game.board(), 1) == std::vector<Point>{{7, 7}, {7, 8}, {8, 8}, {9, 8}});
  CHECK((game.score(0) == 0 && game.score(1) == 1 && !game.isOver()));
}

TEST_CASE("of heads in one cell the longest lives, and with no single longest all die") {
  CHECK(endsGoingStraight(match({{{3, 5}, right, 3}, {{5, 5}, left, 4}})) ==
        Ends{End::rival, End::won});
  CHECK(endsGoingStraight(match({{{3, 5}, right, 3}, {{5, 5}, left, 3}, {{4, 4}, down, 2}})) ==
        Ends{End::rival, End::rival, End::rival});
}

TEST_CASE("heads that swap cells both die, however short or long") {
  for (const int length : {1, 2, 4}) {
    CHECK(endsGoingStraight(match({{{4, 5}, right, length}, {{5, 5}, left, 1}})) ==
          Ends{End::rival, End::rival});
  }
}

TEST_CASE("another snake's tail is safe, unless that snake is eating") {
  const std::vector<Pose> following{{{2, 5}, right, 3}, {{5, 5}, right, 3}};
  CHECK(endsGoingStraight(match(following)) == Ends{End::none, End::none});
  CHECK(endsGoingStraight(match(following, {{6, 5}})) == Ends{End::rival, End::won});
}

TEST_CASE("the dead leave the board, and the rest play on") {
  Game game = match({{{9, 0}, right, 3}, {{2, 5}, right, 3}, {{2, 8}, right, 3}});
  game.step(std::array{right, right, right});
  CHECK((game.end(0) == End::wall && !game.isOver()));
  CHECK(game.board().freeCount() == 100 - 6 - 1);
  game.step(std::array{right, right, right});
  CHECK(game.board().snake(2).head() == Point{4, 8});
}

TEST_CASE("swapping seats only swaps the result") {
  const std::vector<Pose> poses{
      {{2, 1}, right, 3}, {{5, 2}, down, 3}, {{4, 5}, left, 3}, {{1, 4}, up, 3}};
  std::map<End, int> ends;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Game game({.grid = {7, 7}, .snakes = poses}, {.food = 5, .roundsToWin = 1}, seed);
    Game swapped({.grid = {7, 7}, .snakes = {poses.rbegin(), poses.rend()}},
                 {.food = 5, .roundsToWin = 1}, seed);
    for (Random random(seed); !game.isOver();) {
      std::array<Direction, 4> moves{};
      for (Seat seat = 0; seat < 4; ++seat) moves[seat] = wandering(game.board(), seat, random);
      game.step(moves);
      std::ranges::reverse(moves);
      swapped.step(moves);
      for (Seat seat = 0; seat < 4; ++seat) {
        REQUIRE(game.end(seat) == swapped.end(3 - seat));
        REQUIRE(bodyOf(game.board(), seat) == bodyOf(swapped.board(), 3 - seat));
      }
    }
    for (Seat seat = 0; seat < 4; ++seat) ++ends[game.end(seat)];
  }
  CHECK((ends[End::rival] > 200 && ends[End::won] > 100));
}

}  // namespace
}  // namespace snake::test
