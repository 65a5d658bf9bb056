#include <algorithm>

#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;

TEST_CASE("bonus: every fifth food brings a prize, which pays more when reached sooner") {
  const auto payAfter = [](int delay) {
    World world = worldWith({}, {{0, 0}});
    Bonus bonus;
    world.serveFood();
    world.foodEaten = 5;
    world.latestMealStep = world.steps;
    bonus.afterStep(world);
    ++world.steps;
    for (int step = 0; step < delay; ++step) bonus.afterStep(world);
    world.board.pushHead(bonus.cell(), right);
    bonus.onPiece(world, 0);
    return world.seats[0].score;
  };
  const int lifetime = Bonus::lifetimeSteps(Settings{}.grid());
  CHECK(payAfter(0) == 10);
  CHECK(payAfter(lifetime / 2) == 6);
  CHECK(payAfter(lifetime - 1) == 2);
  CHECK(payAfter(lifetime) == 0);

  Game game = gameOf({settingsFrom("twists=bonus"), 1});
  eatUntil(game, 4);
  CHECK_FALSE(game.twist<Bonus>()->isOut());
  eatUntil(game, 5);
  CHECK(game.twist<Bonus>()->isOut());
}

TEST_CASE("bonus: prizes neither grow the snake nor stand in the way of a win") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Game game =
        play(settingsFrom("size=6x6&start=corner&twists=bonus"), seed, 5000, alongTheLoop).game;
    CHECK(game.end() == End::won);
    CHECK(game.world().foodEaten == 33);
    CHECK(game.score() > 33);
  }
}

TEST_CASE("bricks: every second food leaves one, of two cells") {
  Game game = gameOf({settingsFrom("size=30x30&twists=bricks"), 1});
  for (int food = 1; food <= 9; ++food) {
    eatUntil(game, food);
    CHECK(std::ssize(game.board().walls()) == food / 2 * 2);
  }
}

TEST_CASE("portals: eating one of a pair comes out of the other, heading the same way") {
  Game game = gameOf({settingsFrom("size=30x30&twists=portals"), 4});
  const std::vector<Point> pair = foodOf(game.board());
  REQUIRE(pair.size() == 2);
  eatUntil(game, 1);
  CHECK(game.board().snake().head() == (game.progress().meal.cell == pair[0] ? pair[1] : pair[0]));
  CHECK(game.heading() == game.progress().last.tried);
  CHECK(game.board().snake().length() == 3);
  CHECK(game.board().food().size() == 2);
}

TEST_CASE("portals: an exit that faces a wall turns the snake, and a shut-in one is only food") {
  World world = worldWith({}, {{3, 3}, {4, 3}});
  world.serveFoodAt({14, 0});
  for (const Point cell : {Point{4, 3}, Point{14, 0}})
    world.board.addPiece({&Portals::portal, cell});
  World shutIn = world;

  Portals::onEating(world, 0);
  CHECK(world.board.snake().head() == Point{14, 0});
  CHECK(world.board.snake().heading() == down);

  shutIn.board.addWall({13, 0});
  shutIn.board.addWall({14, 1});
  Portals::onEating(shutIn, 0);
  CHECK(bodyOf(shutIn.board) == std::vector<Point>{{4, 3}, {3, 3}});
}

TEST_CASE("portals: the last free cell gets plain food") {
  World world = worldWith(settingsFrom("size=6x6"), {{0, 0}});
  for (int index = 2; index < 36; ++index) world.board.addWall(world.board.grid().cellAt(index));
  Portals::servesFood(world);
  REQUIRE(world.board.food().size() == 1);
  CHECK(world.board.pieces().empty());
}

TEST_CASE("flip: eating swaps head and tail, and takes a beat") {
  Game game = gameOf({settingsFrom("twists=flip"), 2});
  Game plain = gameOf({Settings{}, 2});
  eatUntil(game, 1);
  eatUntil(plain, 1);
  std::vector<Point> reversed = bodyOf(plain.board());
  std::ranges::reverse(reversed);
  CHECK(bodyOf(game.board()) == reversed);
  CHECK(game.msUntilNextStep() == game.intervalMs() + Flip::beatMs);
  game.step(game.heading());
  CHECK(game.msUntilNextStep() == game.intervalMs());
}

TEST_CASE("flip: a tail in a corner turns aside, and a shut-in one is not flipped") {
  World world = worldWith({}, {{0, 0}, {1, 0}, {2, 0}});
  World shutIn = world;
  Flip::onEating(world, 0);
  CHECK(world.board.snake().heading() == down);
  shutIn.board.addWall({0, 1});
  Flip::onEating(shutIn, 0);
  CHECK(shutIn.board.snake().head() == Point{2, 0});
  CHECK(shutIn.board.snake().heading() == right);
}

TEST_CASE("drift: food hops every third step, and bounces off a wall") {
  World world = worldWith({}, {{0, 0}});
  world.serveFoodAt({13, 5});
  while (Random(world.seed, 'd', 0).next() % 4 != 0) ++world.seed;  // it sets off down and right
  Drift drift;
  std::vector<Point> path;
  for (world.steps = 1; world.steps <= 6; ++world.steps) {
    drift.afterStep(world);
    path.push_back(world.board.food()[0].cell);
  }
  CHECK(path == std::vector<Point>{{13, 5}, {13, 5}, {14, 6}, {14, 6}, {14, 6}, {13, 7}});
}

TEST_CASE("fog: eating widens the light for a while") {
  Game game = gameOf({settingsFrom("size=30x30&edges=wrap&twists=fog"), 1});
  const auto radius = [&] { return game.twist<Fog>()->radius(game.board().grid()); };
  const int usual = radius();
  eatUntil(game, 1);
  CHECK(radius() > usual);
  for (int step = 0; step < 20; ++step) game.step(turned(game.heading(), 1));
  CHECK(radius() == usual);
}

TEST_CASE("fog: the autopilot's sight has no far walls, and only a bearing to far food") {
  const Game game = gameOf({settingsFrom("size=60x60&maze=box&twists=fog"), 2});
  const Point head = game.board().snake().head();
  const Point food = game.board().food()[0].cell;
  REQUIRE(game.isHidden(food));
  const Board seen = game.withSight([](const Board& board) { return board; });
  CHECK(seen.walls().empty());
  CHECK(bodyOf(seen) == bodyOf(game.board()));
  const Point hint = seen.food()[0].cell;
  CHECK(hint != food);
  CHECK(seen.grid().distance(head, hint) + seen.grid().distance(hint, food) ==
        seen.grid().distance(head, food));
}

TEST_CASE("zen: a blocked snake waits, and goes on when steered") {
  Game game = gameOf({settingsFrom("twists=zen"), 1});
  for (int step = 0; step < 30; ++step) game.step(right);
  CHECK(game.board().snake().head() == Point{14, 7});
  game.step(up);
  CHECK(game.board().snake().head() == Point{14, 6});
}

TEST_CASE("zen: a shut-in snake sheds its tail until it has a way out") {
  World world = worldWith({}, {{0, 4}, {0, 3}, {0, 2}, {0, 1}, {1, 1}, {1, 0}, {0, 0}});
  for (int step = 0; step < 10; ++step) CHECK(Zen::sparesCrash(world, 0));
  CHECK(world.board.snake().tail() == Point{0, 1});
  CHECK(world.board.safeHeading() == down);
}

TEST_CASE("zen: a snake in a dead end keeps its head, and turns round") {
  Game game({.grid = {6, 6}, .walls = {{4, 1}, {5, 1}}, .snakes = {{{5, 0}, right, 3}}},
            {.food = 0, .twists = twistBit<Zen>}, 0);
  for (int step = 0; step < 4; ++step) game.step(game.heading());
  CHECK(bodyOf(game.board()) == std::vector<Point>{{4, 0}});
}

}  // namespace
}  // namespace snake::test
