// The rivals of Versus. tests/proof/tournament.cpp measures their strength.
#include "players/rival/arena.h"
#include "support/games.h"
#include "support/sparring.h"

namespace snake::test {
namespace {

using enum Direction;
using enum Contender;

Game roundOf(const Level& level, TwistSet twists = 0) {
  return {level, {.food = 0, .twists = twists, .roundsToWin = 1}, 1};
}

TEST_CASE("the rivals' model of a step agrees with the game") {
  int deaths = 0;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    Game game = gameOf(
        {versusFrom(seed % 2 == 0 ? "size=7x6&food=5" : "size=6x7&food=5&edges=wrap", 2), seed});
    for (Random random(seed); !game.match()->isRoundOver();) {
      rival::Arena arena(game.board(), 0);
      const std::array ways{wandering(game.board(), 0, random), wandering(game.board(), 1, random)};
      const rival::Position next = arena.after(arena.start(), {ways[0], ways[1]}, 2);
      game.step(ways);
      for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Snake& snake = game.board().snake(seat);
        REQUIRE(next.bodies[seat].length == snake.length());
        if (snake.length() > 0) REQUIRE(arena.cellOf(arena.head(next, seat)) == snake.head());
        deaths += snake.length() == 0 ? 1 : 0;
      }
    }
  }
  CHECK(deaths > 150);
}

TEST_CASE("a rival decides alike however its thinking is sliced, and whatever it saw before") {
  Game game = gameOf({versusFrom("size=12x10&food=3", 3), 4});
  std::array rivals{RivalPlayer(hard, 0), RivalPlayer(normal, 1), RivalPlayer(easy, 2)};
  int mostSlices = 0;
  while (game.steps() < 25) {
    std::vector<Direction> ways;
    for (RivalPlayer& rival : rivals) {
      rival.look(game.board());
      int slices = 1;
      for (int effort = 700; !rival.think(effort); effort = 700) ++slices;
      mostSlices = std::max(mostSlices, slices);
      ways.push_back(rival.decision());
    }
    REQUIRE(ways == std::vector{RivalPlayer(hard, 0).decide(game.board()),
                                RivalPlayer(normal, 1).decide(game.board()),
                                RivalPlayer(easy, 2).decide(game.board())});
    game.step(ways);
  }
  CHECK(mostSlices > 50);
}

TEST_CASE("three Hard rivals decide within two frames, on the largest board too") {
  for (const char* size : {"size=21x15", "size=100x100"}) {
    const Game game = gameOf({versusFrom(size, 4), 1});
    int effort = 2 * RivalPlayer::effortPerFrame;
    for (Seat seat = 1; seat < 4; ++seat) {
      RivalPlayer rival(hard, seat);
      rival.look(game.board());
      CHECK(rival.think(effort));
    }
  }
}

TEST_CASE("Hard cuts off a snake that runs along a wall") {
  Game game = roundOf({.grid = {16, 8}, .snakes = {{{8, 1}, right, 8}, {{6, 0}, right, 6}}});
  for (Random random(1); !game.isOver() && game.steps() < 12;)
    game.step(std::array{rivalAt(hard)(game.board(), 0, random), careful(game.board(), 1, random)});
  CHECK(game.end(0) == End::won);
}

TEST_CASE(
    "Hard leaves food to a snake that would win the head-on, and takes it from one that would "
    "not") {
  for (const int otherLength : {3, 4, 5}) {
    const Game game = roundOf({.grid = {15, 9},
                               .snakes = {{{6, 4}, right, 4}, {{8, 4}, left, otherLength}},
                               .food = {{7, 4}}});
    CHECK((RivalPlayer(hard, 0).decide(game.board()) == right) == (otherLength < 4));
  }
}

TEST_CASE("Normal and Hard fetch food that is far off, locked up or in a shell") {
  const std::vector<Pose> snakes{{{3, 3}, right, 3}, {{3, 20}, right, 3}};
  const std::vector<Level> levels{{.grid = {50, 24}, .snakes = snakes, .food = {{44, 2}}},
                                  {.grid = {12, 24},
                                   .snakes = snakes,
                                   .food = {{7, 3}},
                                   .pieces = {{&Keys::lock, {7, 3}}, {&Keys::key, {1, 7}}}},
                                  {.grid = {12, 24},
                                   .snakes = snakes,
                                   .food = {{7, 3}},
                                   .pieces = {{&Shells::shell, {7, 3}, 0, right}}}};
  for (const Level& level : levels) {
    for (const Contender contender : {normal, hard}) {
      Game game = roundOf(level, twistBits<Keys, Shells>);
      while (game.score(0) == 0 && !game.isOver() && game.steps() < 70)
        game.step(
            std::array{RivalPlayer(contender, 0).decide(game.board()), turned(game.heading(1), 1)});
      CHECK(game.score(0) == 1);
    }
  }
}

TEST_CASE("rivals play every kind of board to the end of a round") {
  std::uint32_t seed = 0;
  for (const char* query : {"size=6x6", "size=30x8&edges=wrap&twists=drift,toadstools,bricks",
                            "size=12x23&maze=rooms&twists=keys,shells,arrows,switches"}) {
    for (Seat seats = 2; seats <= 4; ++seats) {
      const std::vector players(seats, rivalAt(normal));
      const Game game = playRound({versusFrom(query, seats), ++seed}, players);
      CHECK(
          game.steps() <=
          Rings::closingStep(std::min(game.board().grid().width, game.board().grid().height) / 2) +
              1);
      CHECK(game.world().foodEaten > 0);
    }
  }
}

TEST_CASE("each rival beats the one below, and Easy is a match for a beginner") {
  CHECK(spar(versusDefaults(), {rivalAt(hard), rivalAt(normal)}, 1, 2).wins == 2);
  CHECK(spar(versusDefaults(), {rivalAt(normal), rivalAt(easy)}, 1, 30).share() > 0.7);
  CHECK(std::abs(spar(versusDefaults(), {beginner, rivalAt(easy)}, 1, 60).share() - 0.5) < 0.2);
}

}  // namespace
}  // namespace snake::test
