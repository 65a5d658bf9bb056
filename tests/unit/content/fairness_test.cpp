// Properties that hold for every maze, and for every combination of twists.
#include <algorithm>
#include <utility>

#include "content/fair_boards.h"
#include "support/games.h"
#include "support/varied_settings.h"

namespace snake::test {
namespace {

// Every thing is on a tile of its own kind, and there are no other such tiles.
bool hasNoOverlap(const Game& game) {
  const Board& board = game.board();
  const auto areAll = [&](const std::vector<Point>& cells, Tile tile) {
    return std::ranges::all_of(cells, [&](Point cell) { return board.at(cell) == tile; });
  };
  const auto* bonus = game.twist<Bonus>();
  const std::vector<Point> prizes =
      bonus != nullptr && bonus->isOut() ? std::vector{bonus->cell()} : std::vector<Point>{};
  const auto taken = board.snake().length() + std::ssize(board.food()) + std::ssize(prizes);
  return areAll(bodyOf(board), Tile::snake) && areAll(foodOf(board), Tile::food) &&
         std::ranges::all_of(
             prizes,
             [&](Point cell) { return board.hasPiece(cell) && board.at(cell) == Tile::floor; }) &&
         board.freeCount() + taken == board.capacity();
}

void checkStep(const Game& game, std::size_t wallsBefore) {
  const Board& board = game.board();
  REQUIRE(hasNoOverlap(game));
  REQUIRE(board.food().empty() == (game.end() == End::won));
  REQUIRE_FALSE((game.hasCrashed() && game.twist<Zen>() != nullptr));
  if (board.walls().size() > wallsBefore) {
    for (const Point wall : std::span(board.walls()).subspan(wallsBefore))
      REQUIRE(board.distanceToHead(wall) > 3);
    REQUIRE(hasTour(board.grid(), board.walls()));
  }
  const bool wasMoved =
      game.progress().last.ate && board.snake().head() != game.progress().meal.cell;
  if (wasMoved && !game.isOver()) REQUIRE(board.canStep(board.snake().head(), game.heading()));
}

TEST_CASE("every maze has a tour, and starts clear, at sizes from the smallest to the largest") {
  constexpr std::array sides{10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21, 24, 29, 45, 100};
  std::uint32_t seed = 0;
  for (const std::string_view maze : std::span(mazeNames).subspan(1)) {
    for (const int width : sides) {
      for (const int height : sides) {
        Settings settings = settingsFrom("maze=" + std::string(maze));
        settings.width = width;
        settings.height = height;
        settings.start = static_cast<Start>(++seed % startNames.size());
        settings.edges = static_cast<Edges>(seed % 5 == 0);
        INFO(settingsQuery(settings));
        Game game = gameOf({settings, seed});
        REQUIRE(game.board().walls().size() >= 8);
        REQUIRE(hasTour(settings.grid(), game.board().walls()));
        REQUIRE(hasBrickPlan(settings));
        REQUIRE(hasNoOverlap(game));
        for (int step = 0; step < 3; ++step) game.step(game.heading());
        REQUIRE_FALSE(game.isOver());
      }
    }
  }
}

TEST_CASE("bricks leave a tour until there is no room for another") {
  for (const char* query :
       {"size=6x6", "size=15x15", "size=11x10&edges=wrap", "size=20x20&maze=box",
        "size=21x21&maze=rooms", "size=24x19&maze=rails&edges=wrap"}) {
    const Settings settings = settingsFrom(std::string("twists=bricks&") + query);
    INFO(settingsQuery(settings));
    World world = gameOf({settings, 1}).world();
    const Board& board = world.board;
    const std::size_t wallsAtFirst = board.walls().size();
    world.latestMealStep = world.steps;
    Bricks bricks;
    for (; world.foodEaten < 120; world.foodEaten += 2) {
      bricks.afterStep(world);
      REQUIRE(hasTour(board.grid(), board.walls()));
    }
    CHECK(std::cmp_greater_equal(board.walls().size() - wallsAtFirst, board.capacity() / 40));
  }
}

TEST_CASE("only bricks and the mazes that had no tour need a later edition") {
  for (const char* query : {"", "maze=rooms", "maze=box&size=13x24", "twists=portals,fog"})
    CHECK(editionFor(settingsFrom(query)) == firstEdition);
  CHECK(editionFor(settingsFrom("twists=bricks")) == fairEdition);
  for (const char* query : {"maze=rooms&size=13x24", "maze=rooms&size=12x11"}) {
    const Deal deal{settingsFrom(query)};
    CHECK(deal.edition == fairEdition);
    CHECK(hasTour(deal.settings.grid(), levelOf(deal).walls));
    CHECK_FALSE(hasTour(deal.settings.grid(), levelOf({deal.settings, 0, firstEdition}).walls));
  }
}

TEST_CASE("every combination of the first seven twists is sound and fair") {
  constexpr TwistSet version1Twists = twistBits<Bonus, Bricks, Portals, Flip, Drift, Fog, Zen>;
  std::uint32_t seed = 0;
  int bricks = 0;
  int wins = 0;
  for (TwistSet twists = 0; twists <= version1Twists; ++twists) {
    for (const char* size : {"size=6x6", "size=11x13", "size=6x40", "size=100x100"}) {
      Random random(++seed);
      const Settings settings = variedSettings(twists, size, random);
      INFO(settingsQuery(settings), " seed ", seed);

      Game game = gameOf({settings, seed});
      while (!game.isOver() && game.steps() < (settings.width == 6 ? 600 : 200)) {
        const std::size_t wallsBefore = game.board().walls().size();
        const Direction direction = roaming(game.board(), random);
        game.step(direction);
        checkStep(game, wallsBefore);
        bricks += static_cast<int>(game.board().walls().size() - wallsBefore);
      }
      wins += static_cast<int>(game.end() == End::won);
    }
  }
  CHECK(bricks > 500);
  CHECK(wins > 0);
}

}  // namespace
}  // namespace snake::test
