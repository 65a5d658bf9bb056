// Dealing Versus: its settings, its starts and its first food.
#include <algorithm>

#include "content/seating.h"
#include "rules/symmetry.h"
#include "support/games.h"
#include "support/sparring.h"

namespace snake::test {
namespace {

std::vector<int> distancesToFood(const Board& board, Seat seat) {
  std::vector<int> distances;
  for (const Food& food : board.food())
    distances.push_back(board.grid().distance(board.snake(seat).head(), food.cell));
  std::ranges::sort(distances);
  return distances;
}

TEST_CASE("settings that do not suit Versus are refused, and can be made to fit") {
  Settings settings = versusFrom("speed=step&goal=25&twists=fog,keys", 3);
  settings.snakes[1] = Contender::none;
  CHECK_FALSE(isPlayable(settings));
  const Dropped dropped = fitSettings(settings);
  CHECK((dropped.speed && dropped.goal && !dropped.seats));
  CHECK(dropped.twists ==
        std::vector<Conflict>{{0, twistBit<Fog>, Conflict::Reason::sharedScreen}});
  CHECK(settings == versusFrom("twists=keys", 2));
  CHECK(isPlayable(settings));
  for (const char* query : {"speed=step", "goal=25", "twists=zen", "twists=portals"})
    CHECK_FALSE(isPlayable(versusFrom(query, 2)));
  CHECK_FALSE(isPlayable(versusFrom("", 1)));
}

TEST_CASE("two or four snakes start alike, and as far from the first food") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Game game = gameOf({versusFrom("size=21x15&food=3", seed % 2 == 0 ? 2 : 4), seed});
    const Board& board = game.board();
    REQUIRE(board.food().size() == 3);
    for (Seat seat = 0; seat < board.seats(); ++seat) {
      CHECK(board.snake(seat).length() == 3);
      CHECK(board.snake(seat).tail() == imageFor(seat, board.grid(), board.snake().tail()));
      CHECK(distancesToFood(board, seat) == distancesToFood(board, 0));
    }
  }
}

TEST_CASE("three snakes take each place in turn") {
  Game game = gameOf({versusFrom("size=21x15", 3), 1});
  std::vector<Point> places;
  while (places.size() < 3) {
    CHECK(std::ranges::count(places, game.board().snake().head()) == 0);
    places.push_back(game.board().snake().head());
    const int round = game.match()->round();
    while (game.match()->round() == round) game.step(std::vector(3, Direction::up));
  }
}

TEST_CASE("every size and maze seats four, who can all go straight on for three steps") {
  Random random(1);
  for (int tried = 0; tried < 150; ++tried) {
    Settings settings = versusFrom("", static_cast<Seat>(2 + tried % 3));
    settings.width = tried < 12 ? 6 + tried / 6 : random.between(6, 24);
    settings.height = tried < 12 ? 6 + tried / 3 % 2 : random.between(6, 24);
    if (settings.hasRoomForMaze()) settings.maze = static_cast<Maze>(random.below(6));
    INFO(settingsQuery(settings));
    REQUIRE(isPlayable(settings));
    Game game = gameOf({settings, random.next()});
    std::vector<Direction> ways(settings.seats());
    for (Seat seat = 0; seat < settings.seats(); ++seat) ways[seat] = game.heading(seat);
    for (int step = 0; step < 3; ++step) game.step(ways);
    for (Seat seat = 0; seat < settings.seats(); ++seat) CHECK(game.end(seat) == End::none);
  }
}

TEST_CASE("among drawn walls, nobody starts in a dead end or a room apart") {
  const Level maze = levelFrom(
      ".......#......\n"
      ".......#......\n"
      "########......\n"
      "..............\n"
      "##############\n"
      "##############\n");
  const std::vector<Pose> poses = seatingFor(maze.grid, maze.walls, 4);
  REQUIRE(poses.size() == 4);
  for (const Pose& pose : poses) CHECK(pose.head.x > 7);

  std::vector<Point> walls = maze.walls;
  for (int x = 8; x < 14; ++x) walls.push_back({x, 0});
  CHECK(seatingFor(maze.grid, walls, 3).size() == 3);
  CHECK(seatingFor(maze.grid, walls, 4).empty());
}

TEST_CASE("with any twists that Versus allows, swapping seats only swaps the result") {
  for (std::uint32_t seed = 0; seed < 15; ++seed) {
    Random random(seed);
    Settings settings = versusFrom("size=14x12&food=5", 4);
    settings.twists = dealtTwists & random.next();
    fitSettings(settings);
    const Rules rules{.food = 5, .twists = settings.twists, .roundsToWin = 1};
    Level level = levelOf({settings, seed});
    Game game(level, rules, seed);
    std::ranges::reverse(level.snakes);
    Game swapped(level, rules, seed);
    while (!game.isOver()) {
      std::array<Direction, 4> ways{};
      for (Seat seat = 0; seat < 4; ++seat) {
        if (game.end(seat) == End::none) ways[seat] = careful(game.board(), seat, random);
      }
      game.step(ways);
      std::ranges::reverse(ways);
      swapped.step(ways);
      for (Seat seat = 0; seat < 4; ++seat)
        REQUIRE(bodyOf(game.board(), seat) == bodyOf(swapped.board(), 3 - seat));
      REQUIRE(foodOf(game.board()) == foodOf(swapped.board()));
      REQUIRE(std::ranges::is_permutation(game.board().pieces(), swapped.board().pieces()));
    }
  }
}

}  // namespace
}  // namespace snake::test
