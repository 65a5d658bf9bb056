// What free play deals is fair, for every twist and every pair of them.
#include <algorithm>
#include <set>

#include "players/trials.h"
#include "support/games.h"
#include "support/varied_settings.h"

namespace snake::test {
namespace {

constexpr TwistSet pieceTwists =
    twistBits<Keys, Arrows, Shells, Crates, Switches, Toadstools, Mirror>;

std::vector<TwistSet> singlesAndPairs() {
  std::set<TwistSet> sets;
  for (const TwistEntry& one : twistEntries) {
    for (const TwistEntry& other : twistEntries) {
      const TwistSet pair = one.bit | other.bit;
      if (one.isDealt && other.isDealt && (pair & pieceTwists) != 0) sets.insert(pair);
    }
  }
  return {sets.begin(), sets.end()};
}

bool isIn(const Board& board, const Piece& piece) {
  return std::ranges::count(board.pieces(), piece) > 0;
}

// Other than a crate that was pushed, or a block that changed.
std::vector<Piece> newPieces(const Game& before, const Game& after) {
  std::vector<Piece> pieces = after.board().pieces();
  std::erase_if(pieces, [&](const Piece& piece) {
    const bool hasSlid = std::ranges::any_of(after.events(), [&](const Event& event) {
      return event.kind == Event::Kind::slid && event.cell == piece.cell;
    });
    return hasSlid || isIn(before.board(), piece) || piece.kind == &Switches::waiting ||
           piece.kind == &Switches::lowered;
  });
  return pieces;
}

void checkWarning(const Game& before, const Game& after) {
  for (const Piece& piece : newPieces(before, after)) {
    INFO(piece.kind->name);
    REQUIRE(after.board().at(piece.cell) != Tile::snake);
    if (piece.kind->needsRoom) REQUIRE(after.board().distanceToHead(piece.cell) > 3);
  }
}

// The board with the snakes gone, since they move out of the way.
Board emptied(Board board) {
  for (Seat seat = 0; seat < board.seats(); ++seat) board.removeSnake(seat);
  return board;
}

// Whether a head that never turns back can enter a cell that passes the test.
template <class Test>
bool canReach(const Board& board, const Snake& snake, Test passes) {
  std::vector<std::pair<Point, Direction>> stops{{snake.head(), snake.heading()}};
  std::vector<char> isSeen(4 * static_cast<std::size_t>(board.grid().cellCount()));
  for (std::size_t index = 0; index < stops.size(); ++index) {
    const auto [from, heading] = stops[index];
    for (const int quarters : {0, 1, -1}) {
      const Direction way = turned(heading, quarters);
      if (!board.canStep(from, way)) continue;
      const Point cell = board.grid().next(from, way);
      if (passes(cell)) return true;
      const int state = 4 * board.grid().indexOf(cell) + static_cast<int>(way);
      if (std::exchange(isSeen[static_cast<std::size_t>(state)], 1) == 0)
        stops.emplace_back(cell, way);
    }
  }
  return false;
}

// Food, or the key to some, or a crate that can be pushed.
bool canGetOn(const Game& game) {
  const Board board = emptied(game.board());
  const auto helps = [&](Point cell) {
    return board.at(cell) == Tile::food || board.pieceAt(cell, Keys::key) != nullptr ||
           board.pieceAt(cell, Crates::crate) != nullptr;
  };
  return canReach(board, game.board().snake(), helps) ||
         canReach(board, game.board().snake(board.seats() - 1), helps);
}

void checkCounts(const Board& board) {
  REQUIRE(board.count(Keys::key) == board.count(Keys::lock));
  REQUIRE(board.count(Crates::crate) == board.count(Crates::plate));
  REQUIRE(board.count(Toadstools::toadstool) <= std::ssize(board.food()));
  REQUIRE(board.count(Arrows::arrow) <= 3);
  for (const Piece& piece : board.pieces()) {
    const bool guardsFood = piece.kind == &Keys::lock || piece.kind == &Shells::shell;
    if (guardsFood) REQUIRE(board.at(piece.cell) == Tile::food);
  }
}

TEST_CASE("every pair of twists that is allowed deals fairly, and the autopilot copes with it") {
  std::uint32_t seed = 0;
  for (const TwistSet twists : singlesAndPairs()) {
    if (conflictIn(twists)) continue;
    int meals = 0;
    for (const char* size : {"size=6x6", "size=9x8", "size=13x12", "size=21x11"}) {
      Random random(++seed);
      const Settings settings = variedSettings(twists, size, random);
      INFO(settingsQuery(settings), " seed ", seed);
      REQUIRE(isPlayable(settings));
      Game game = gameOf({settings, seed});
      REQUIRE_FALSE(game.isFatal(game.heading()));
      Autopilot autopilot;
      while (!game.isOver() && game.steps() < 200) {
        const Game before = game;
        // Some whims push crates astray, and take toadstools.
        const Direction whim = turned(game.heading(), random.between(-1, 1));
        const Direction advice = choiceOf(autopilot, game);
        game.step(random.below(8) == 0 && !game.isFatal(whim) ? whim : advice);
        if (game.isOver()) break;
        INFO("step ", game.steps());
        checkWarning(before, game);
        checkCounts(game.board());
        REQUIRE(game.score() >= 0);
        if (game.world().someoneAte()) REQUIRE(canGetOn(game));
        REQUIRE(game.board().offersFood());
      }
      meals += game.world().foodEaten;
    }
    INFO(joined(twistNamesIn(twists), ","));
    CHECK(meals >= 12);
  }
}

TEST_CASE("a refused pair has a reason, cannot be played, and loses its newer twist") {
  int refused = 0;
  for (const TwistSet twists : singlesAndPairs()) {
    Settings settings{.twists = twists};
    const std::optional<Conflict> conflict = conflictIn(twists);
    CHECK(isPlayable(settings) == !conflict);
    if (!conflict) continue;
    ++refused;
    CHECK((conflict->one < conflict->other && (conflict->one | conflict->other) == twists));
    CHECK(fitSettings(settings).twists == std::vector{*conflict});
    CHECK(settings.twists == conflict->one);
  }
  CHECK(refused == 20);

  Settings everything{.twists = dealtTwists};
  fitSettings(everything);
  CHECK(isPlayable(everything));
}

TEST_CASE("pieces give way as room runs out, so that the board can be filled") {
  for (const TwistSet twists : singlesAndPairs()) {
    if (conflictIn(twists) || (twists & ~pieceTwists) != 0) continue;
    INFO(joined(twistNamesIn(twists), ","));
    Settings settings = settingsFrom("size=8x8&food=3");
    settings.twists = twists | (conflictIn(twists | twistBit<Zen>) ? 0 : twistBit<Zen>);
    bool hasFilled = false;
    for (std::uint32_t seed = 0; seed < 20 && !hasFilled; ++seed) {
      Game game = gameOf({settings, seed});
      Autopilot autopilot;
      bool hasHadPieces = settings.hasMirror();
      while (!game.isOver() && game.steps() < 2000) {
        game.step(autopilot.choose(game.board()));
        hasHadPieces = hasHadPieces || !game.board().pieces().empty();
        if (isCrowded(game.board())) REQUIRE(game.board().pieces().empty());
      }
      hasFilled = hasHadPieces && game.end() == End::won;
    }
    CHECK(hasFilled);
  }
}

// Calls look(game) after each of the autopilot's first meals.
template <class Look>
void afterEachMeal(std::string_view twist, Look look) {
  const std::string query = "twists=" + std::string(twist);
  INFO(query);
  Game game = gameOf({settingsFrom(query), 2});
  Autopilot autopilot;
  while (game.world().foodEaten < 12 && !game.isOver() && game.steps() < 1000) {
    game.step(autopilot.choose(game.board()));
    if (game.world().someoneAte()) look(game);
  }
  CHECK(game.world().foodEaten == 12);
}

TEST_CASE("while there is room, every food has its piece") {
  const auto checkFor = [](std::string_view twist, const PieceKind& kind) {
    afterEachMeal(twist, [&](const Game& game) { CHECK(game.board().count(kind) == 1); });
  };
  checkFor("keys", Keys::lock);
  checkFor("shells", Shells::shell);
  checkFor("crates", Crates::crate);
  checkFor("toadstools", Toadstools::toadstool);
}

TEST_CASE("each meal leaves an arrow that lasts for three") {
  afterEachMeal("arrows", [](const Game& game) {
    CHECK(game.board().count(Arrows::arrow) == std::min(3, game.world().foodEaten));
  });
}

TEST_CASE("the scattered blocks take turns to be lowered") {
  afterEachMeal("switches", [](const Game& game) {
    CHECK(game.board().pieces().size() == 12);
    for (const Piece& block : game.board().pieces())
      CHECK((block.kind == &Switches::lowered) == (block.mark != game.world().foodEaten % 2));
  });
}

TEST_CASE("a crate that is pushed against a wall is dealt again") {
  const Level level{.grid = {10, 10},
                    .snakes = {{{6, 4}, Direction::right, 2}},
                    .pieces = {{&Crates::crate, {7, 4}}, {&Crates::plate, {3, 7}}}};
  Game game(level, {.twists = twistBit<Crates>}, 1);
  game.step(Direction::right);
  CHECK(game.board().pieceAt({8, 4}, Crates::crate) != nullptr);
  game.step(Direction::right);
  CHECK(game.board().isFree({9, 4}));
  CHECK((game.board().count(Crates::crate) == 1 && game.board().count(Crates::plate) == 1));
}

TEST_CASE("a toadstool costs three foods' points, but no more than there are") {
  for (const int meals : {2, 4}) {
    Level level{.grid = {12, 12},
                .snakes = {{{1, 0}, Direction::right, 2}},
                .pieces = {{&Toadstools::toadstool, {2 + meals, 0}, meals}}};
    for (int meal = 0; meal < meals; ++meal) level.food.push_back({2 + meal, 0});
    level.food.push_back({9, 9});
    Game game(level, {.points = 10, .twists = twistBit<Toadstools>}, 1);
    while (game.steps() <= meals) game.step(Direction::right);
    CHECK(game.score() == (meals == 4 ? 10 : 0));
  }
}

TEST_CASE("the mirror's board is symmetric, and both snakes start clear, at every width") {
  for (int width = sideRange.lowest; width <= 31; ++width) {
    Random random(static_cast<std::uint32_t>(width));
    Settings settings = variedSettings(
        twistBit<Mirror>, "size=" + std::to_string(width) + (width < 20 ? "x6" : "x10"), random);
    INFO(settingsQuery(settings));
    Game game = gameOf({settings, 1});
    for (const Point wall : game.board().walls())
      CHECK(game.board().at({width - 1 - wall.x, wall.y}) == Tile::wall);
    for (int step = 0; step < 3; ++step) game.step(game.heading());
    CHECK_FALSE(game.isOver());
    const Point head = game.board().snake().head();
    CHECK(game.board().snake(Mirror::twin).head() == Point{width - 1 - head.x, head.y});
  }
}

}  // namespace
}  // namespace snake::test
