#include "solver/solver.h"

#include <string>

#include "support/games.h"
#include "support/levels.h"

namespace snake::test {
namespace {

using enum Solution::Verdict;

// Forty food in the open: easy to finish, and far too many orders to prove anything.
Game orchard() {
  Level level{.grid = {30, 30}, .snakes = {{{3, 0}, Direction::right, 4}}};
  for (int food = 0; food < 40; ++food) level.food.push_back({food * 11 % 29, 2 + food * 7 % 27});
  return gameOn(level);
}

TEST_CASE("a body that shuts the way out makes a level impossible, and a shorter one does not") {
  const auto levelWith = [](std::string_view snake) {
    return gameOn(std::string(snake) + "\n......\n@.....\n####.#\n####.*\n####..\n");
  };
  CHECK(spelt(solve(levelWith(".oo>..")).moves).size() == 15);
  CHECK(solve(levelWith("ooo>..")).verdict == impossible);
}

TEST_CASE("the solver knows that a tail can hold a block down") {
  const auto levelWith = [](std::string_view snake) {
    return gameOn(std::string(snake) + "\n@.....\n####.#\n####x*\n####..\n######\n");
  };
  CHECK(solve(levelWith(".oo>.."), {.mostEffort = 1000}).verdict == least);
  CHECK(solve(levelWith("..o>..")).verdict == impossible);
}

TEST_CASE("covering the board wins, although the burrow is then under the body") {
  const Game game = gameOn(Level{.grid = {3, 1},
                                 .snakes = {{{1, 0}, Direction::right, 2}},
                                 .food = {{2, 0}},
                                 .burrow = Point{0, 0}});
  CHECK(spelt(solve(game).moves) == "R");
}

TEST_CASE("golden food is taken only when it is asked for") {
  const Game game = gameOn("o>.*..\n......\n..g...\n......\n......\n......\n");
  CHECK(spelt(solve(game).moves) == "RR");
  const Solution golden = solve(game, {.wantsGolden = true});
  CHECK(golden.moves.size() == 6);
  CHECK(playedOn(game, golden.moves).hasTakenGold());
}

TEST_CASE("a game that is over needs no search, and free play gets none") {
  const Game game = gameOn("o>*...\n......\n......\n......\n......\n......\n");
  CHECK(solve(playedOn(game, movesFrom("R"))).verdict == least);
  CHECK(solve(playedOn(game, movesFrom("U"))).verdict == impossible);
  CHECK(solve(gameOf({})).verdict == unsure);
}

TEST_CASE("a hint stops at the first solution") {
  Solver solver(orchard(), {.wantsLeast = false});
  solver.work(50 * solverSlice);
  REQUIRE(solver.isDone());
  CHECK(solver.solution().verdict == solved);
  CHECK(playedOn(orchard(), solver.solution().moves).end() == End::won);
}

TEST_CASE("a level with too much food to map is still finished") {
  Level level{.grid = {60, 60}, .snakes = {{{3, 0}, Direction::right, 4}}};
  for (int food = 0; food < 70; ++food)
    level.food.push_back(level.grid.cellAt(120 + food * 7919 % 3480));
  const Solution hint = solve(gameOn(level), {.wantsLeast = false});
  CHECK(playedOn(gameOn(level), hint.moves).end() == End::won);
}

TEST_CASE("on a large board a hint never puts off a meal that leaves the rest further apart") {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Level level{.grid = {100, 100}, .snakes = {{{3, 0}, Direction::right, 4}}};
    for (int food = 0; food < 12; ++food) level.food.push_back({random.below(100), 4 + 8 * food});
    Solver solver(gameOn(level), {.wantsLeast = false});
    solver.work(50 * solverSlice);
    CHECK(playedOn(gameOn(level), solver.solution().moves).end() == End::won);
  }
}

TEST_CASE("out of effort, the solver says what it knows, however its work was sliced") {
  constexpr SolverOptions options{.mostEffort = 30'000};
  Solver sliced(orchard(), options);
  while (!sliced.isDone()) {
    const Effort before = sliced.effortSpent();
    sliced.work(7);
    REQUIRE(sliced.effortSpent() - before < 50);
  }
  CHECK(sliced.effortSpent() < options.mostEffort + 50);
  CHECK(sliced.solution().verdict == solved);
  CHECK(sliced.solution().moves == solve(orchard(), options).moves);
  CHECK(solve(orchard(), {.mostEffort = 100}).verdict == unsure);
}

TEST_CASE("memory stops within a few pages of its limit") {
  constexpr SolverOptions options{.mostEffort = 100'000'000, .mostBytes = 1'000'000};
  Solver solver(orchard(), options);
  std::size_t most = 0;
  while (!solver.isDone()) {
    solver.work(1);
    most = std::max(most, solver.bytes());
  }
  CHECK(most >= options.mostBytes);
  CHECK(most < options.mostBytes + 200'000);
  CHECK(solver.solution().verdict == solved);
}

}  // namespace
}  // namespace snake::test
