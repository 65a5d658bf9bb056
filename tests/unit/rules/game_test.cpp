#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;

// The rules as plainly as they can be written. It is told only where food appears.
struct Model {
  Settings settings;
  std::deque<Point> body;
  Direction heading;
  int score = 0;
  End end = End::none;

  void step(Direction direction, const std::vector<Point>& food) {
    if (direction == opposite(heading)) direction = heading;
    Point next = body.front() + offsetOf(direction);
    if (settings.edges == Edges::wrap) {
      next = {(next.x + settings.width) % settings.width,
              (next.y + settings.height) % settings.height};
    }
    if (next.x < 0 || next.y < 0 || next.x >= settings.width || next.y >= settings.height) {
      end = End::wall;
    } else if (std::find(body.begin(), body.end() - 1, next) != body.end() - 1) {
      end = End::self;
    } else {
      heading = direction;
      body.push_front(next);
      if (std::ranges::count(food, next) > 0) {
        score += settings.points;
      } else {
        body.pop_back();
      }
      if (std::cmp_equal(body.size(), settings.width * settings.height)) end = End::won;
    }
  }
};

TEST_CASE("random games agree with a naive model of the rules") {
  std::map<End, int> ends;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Settings settings = presets[seed % presets.size()].settings;
    settings.width = random.between(6, 12);
    settings.height = random.between(6, 12);
    settings.food = foodCounts[random.next() % foodCounts.size()];
    Game game = gameOf({settings, seed});
    const std::vector<Point> start = bodyOf(game.board());
    Model model{settings, {start.begin(), start.end()}, game.heading()};

    while (!game.isOver()) {
      const Direction direction =
          random.below(40) == 0 ? turned(up, random.below(4)) : towardsFood(game.board());
      model.step(direction, foodOf(game.board()));
      game.step(direction);
      REQUIRE(std::ranges::equal(bodyOf(game.board()), model.body));
      REQUIRE((game.score() == model.score && game.end() == model.end));
      REQUIRE(std::ssize(game.board().food()) ==
              std::min<long>(settings.food, settings.grid().cellCount() - std::ssize(model.body)));
    }
    ++ends[game.end()];
  }
  CHECK(ends[End::wall] > 20);
  CHECK(ends[End::self] > 20);
}

TEST_CASE("the cell that the tail is leaving is safe, and the one before it is not") {
  const auto circle = [](int length) {
    Game game = gameOf({settingsFrom("size=30x30&edges=wrap"), 5});
    eatUntil(game, length - 2);
    for (int lap = 0; lap < 12; ++lap) game.step(turned(game.heading(), 1));
    return game.end();
  };
  CHECK(circle(4) == End::none);
  CHECK(circle(5) == End::self);
}

TEST_CASE("filling the board wins, and nothing happens after the end") {
  Game game = play(settingsFrom("size=7x6&start=corner&food=3"), 1, 10'000, alongTheLoop).game;
  CHECK(game.end() == End::won);
  CHECK(game.score() == 7 * 6 - 3);
  CHECK(game.board().food().empty());
  const Game finished = game;
  game.step(up);
  game.giveUp();
  CHECK(looksTheSame(game, finished));
}

TEST_CASE("a goal of some food wins on the step that eats the last of it") {
  Game game = gameOf({settingsFrom("goal=7&points=5&food=3"), 1});
  eatUntil(game, 6);
  CHECK_FALSE(game.isOver());
  eatUntil(game, 7);
  CHECK(game.end() == End::won);
}

TEST_CASE("a level has only its own food, and its burrow is floor until that is eaten") {
  Game game({.grid = {6, 6}, .snakes = {{{0, 0}}}, .food = {{2, 0}}, .burrow = Point{1, 0}},
            {.food = 0, .goal = 1}, 0);
  for (const Direction direction : {right, right, down, left}) game.step(direction);
  CHECK(game.board().food().empty());
  CHECK_FALSE(game.isOver());
  game.step(up);
  CHECK(game.end() == End::won);
}

TEST_CASE("food is uniform over the free cells, on empty and nearly full boards") {
  for (const int freeCells : {36, 3}) {
    Board board(Grid{6, 6, false});
    for (int index = 0; index < 36 - freeCells; ++index)
      board.addWall(board.grid().cellAt(index * 5 % 36));
    std::map<int, int> hits;
    for (int draw = 0; draw < 1000 * freeCells; ++draw) {
      Random random(9, 'f', draw);
      ++hits[board.grid().indexOf(randomFreeCell(board, random))];
    }
    CHECK(std::ssize(hits) == freeCells);
    for (const auto& [index, count] : hits) {
      CHECK(board.at(board.grid().cellAt(index)) == Tile::floor);
      CHECK(Range{880, 1120}.contains(count));
    }
  }
}

TEST_CASE("two players on different routes get the same food") {
  const Settings settings = settingsFrom("size=40x40&start=corner");
  Game direct = gameOf({settings, 3});
  Game winding = gameOf({settings, 3});
  for (int food = 1; food <= 8; ++food) {
    eatUntil(direct, food);
    while (winding.score() < food) winding.step(alongTheLoop(winding.board()));
    CHECK(foodOf(direct.board()) == foodOf(winding.board()));
  }
}

TEST_CASE("each preset deals its own game") {
  struct Expected {
    const char* name;
    const char* settings;
    int length;
  };
  for (const auto& [name, settings, length] :
       {Expected{"classic", "size=15x15&edges=wall&start=centre&speed=150&points=1", 2},
        Expected{"arena", "size=45x30&edges=wall&start=random&speed=300&points=5", 3},
        Expected{"retro", "size=30x30&edges=wall&start=corner&speed=500&points=1", 3},
        Expected{"calm", "size=24x24&edges=wall&start=anywhere&speed=800&points=1", 3},
        Expected{"loop", "size=20x20&edges=wrap&start=bottom&speed=500&points=1", 3},
        Expected{"pocket", "size=10x10&edges=wall&start=single&speed=accelerating&points=1", 1}}) {
    const Settings& own = presetNamed(name)->settings;
    const Game game = gameOf({own, 1});
    CHECK(settingsQuery(own).starts_with(settings));
    CHECK(game.board().snake().length() == length);
    CHECK(settingText(own, "preset") == name);
  }
  const auto bodyFor = [](const char* name) {
    return bodyOf(gameOf({presetNamed(name)->settings, 1}).board());
  };
  CHECK(bodyFor("classic") == std::vector<Point>{{7, 7}, {6, 7}});
  CHECK(bodyFor("retro") == std::vector<Point>{{2, 0}, {1, 0}, {0, 0}});
  CHECK(bodyFor("loop") == std::vector<Point>{{16, 17}, {16, 18}, {16, 19}});
}

TEST_CASE("a random start has three free cells ahead, even on the smallest board") {
  for (const auto& [preset, headingCount] : {std::pair{"arena", 1}, {"calm", 4}, {"pocket", 1}}) {
    std::map<Direction, int> headings;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
      Game game = gameOf({settingsFrom(std::string("preset=") + preset + "&size=6x6"), seed});
      ++headings[game.heading()];
      for (int step = 0; step < 3; ++step) game.step(game.heading());
      REQUIRE_FALSE(game.isOver());
    }
    CHECK(std::ssize(headings) == headingCount);
  }
}

TEST_CASE("the accelerating speed goes by food eaten") {
  for (const auto& [food, ms] : {std::pair{0, 500},
                                 {1, 500},
                                 {2, 450},
                                 {5, 450},
                                 {6, 400},
                                 {10, 400},
                                 {11, 350},
                                 {16, 300},
                                 {20, 300},
                                 {21, 250},
                                 {900, 250}}) {
    CHECK(stepIntervalMs(accelerating, food) == ms);
  }
  Game game = gameOf({settingsFrom("speed=accelerating&points=5"), 1});
  eatUntil(game, 2);
  CHECK(game.intervalMs() == 450);
}

TEST_CASE("the stopwatch adds up steps, and notes splits") {
  Game game = gameOf({settingsFrom("size=30x30&speed=100"), 2});
  eatUntil(game, 25);
  CHECK(game.stopwatch() == Stopwatch{game.steps() * 100L, {game.steps() * 100L, 0, 0}});
}

}  // namespace
}  // namespace snake::test
