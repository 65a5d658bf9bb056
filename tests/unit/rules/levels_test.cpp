// Levels drawn in text, played by the rules that their pieces bring.
#include <algorithm>

#include "support/games.h"

namespace snake::test {
namespace {

using enum Direction;

void press(Game& game, std::string_view letters) {
  for (const Direction move : movesFrom(letters)) {
    REQUIRE_FALSE(game.isOver());
    game.step(move);
  }
}

bool hasNoted(const Game& game, std::string_view twist) {
  return std::ranges::count(game.events(), twist, &Event::twist) > 0;
}

TEST_CASE("a level has the twists of its pieces, and needs the food that its crates will become") {
  CHECK(drawn({"o>*"}).rules().twists == 0);
  const Game game = drawn({"o>*$$_", "ug"});
  CHECK(game.rules().twists == (twistBit<Crates> | twistBit<Shells> | twistBit<Golden>));
  CHECK(game.foodLeft() == 3);
}

TEST_CASE("a burrow is floor until the food is eaten, and open at once if there is none") {
  Game game = drawn({"o>@*"});
  press(game, "RRDL");
  CHECK(game.board().food().empty());
  press(game, "U");
  CHECK(game.end() == End::won);

  Game bare = drawn({"o>.@"});
  press(bare, "RR");
  CHECK(bare.end() == End::won);
}

TEST_CASE("golden food grows the snake, but neither counts for the goal nor is needed") {
  Game greedy = drawn({"o>g*"});
  press(greedy, "R");
  CHECK((greedy.hasTakenGold() && hasNoted(greedy, "golden")));
  CHECK((greedy.board().snake().length() == 3 && greedy.foodLeft() == 1));
  press(greedy, "R");
  CHECK(greedy.end() == End::won);

  Game modest = drawn({"o>*g"});
  press(modest, "R");
  CHECK((modest.end() == End::won && !modest.hasTakenGold()));
}

TEST_CASE("a key opens every lock with its mark, and no other") {
  Game game = drawn({"o>aAAB*", ".A"});
  CHECK(game.isFatal(down));
  press(game, "R");
  CHECK((hasNoted(game, "keys") && game.board().isFree({1, 1})));
  press(game, "RRR");
  CHECK(game.end() == End::wall);
}

TEST_CASE("an arrow turns the snake, whatever is pressed on it") {
  for (const Direction pressed : allDirections) {
    Game game = drawn({"*", "o>D"});
    press(game, "R");
    CHECK((game.heading() == down && game.progress().last.redirected));
    CHECK(game.board().canStep({2, 1}, pressed) == (pressed == down));
    game.step(pressed);
    CHECK(game.board().snake().head() == Point{2, 2});
  }
}

TEST_CASE("an arrow cannot be entered against it, even as the tail leaves it") {
  CHECK(drawn({"o>L*"}).isFatal(right));
  Game game = drawn({"*", "ooo>R"});
  press(game, "RRDL");
  CHECK(game.board().snake().tail() == Point{4, 1});
  CHECK(game.board().canEnter({4, 1}, up));
  CHECK_FALSE(game.board().canEnter({4, 1}, left));
}

TEST_CASE("a shell is entered by its open side alone") {
  Game game = drawn({"", "o>u"});
  for (const Direction heading : allDirections)
    CHECK(game.board().canEnter({2, 1}, heading) == (heading == down));
  press(game, "URD");
  CHECK((game.end() == End::won && game.board().pieces().empty() && hasNoted(game, "shells")));
}

TEST_CASE("each meal swaps the blocks, and one waits for the snake to leave") {
  Game game = drawn({"o>x*X*.*", "...x"});
  const auto isWall = [&](Point cell) { return !game.board().canEnter(cell, up); };
  CHECK((isWall({4, 0}) && !isWall({3, 1})));
  press(game, "RR");
  CHECK((!isWall({4, 0}) && isWall({3, 1})));
  CHECK(game.board().pieceAt({2, 0}, Switches::waiting) != nullptr);

  Game leaving = game;
  press(leaving, "RD");
  CHECK(leaving.board().pieceAt({2, 0}, Switches::raised) != nullptr);

  press(game, "RR");
  CHECK(game.board().pieceAt({2, 0}, Switches::lowered) != nullptr);
  CHECK(game.board().pieceAt({4, 0}, Switches::waiting) != nullptr);
}

TEST_CASE("a crate slides over arrows, and holds a block down") {
  Game game = drawn({"o>$U...*"});
  press(game, "RR");
  CHECK(game.board().pieceAt({4, 0}, Crates::crate) != nullptr);
  CHECK(game.heading() == up);

  Game holding = drawn({"o>$x...*", "..*"});
  press(holding, "RD");
  CHECK(holding.board().pieceAt({3, 0}, Switches::waiting) != nullptr);
}

TEST_CASE("the mirror snake swaps left and right, and eats for the player") {
  Game game = drawn({"o>.*..mo", ".....*"});
  press(game, "RD");
  CHECK(bodyOf(game.board(), Mirror::twin) == std::vector<Point>{{5, 1}, {5, 0}, {6, 0}});
  CHECK((game.score() == 1 && game.foodLeft() == 1));
  press(game, "U");  // the reverse is straight on, for both
  CHECK(game.board().snake(Mirror::twin).head() == Point{5, 2});
}

TEST_CASE("a crash of the mirror snake is the player's, and leaves both where they were") {
  Game game = drawn({"o>..*", "....#mo"});
  CHECK((game.isFatal(right) && !game.isFatal(down) && game.board().canStep({1, 0}, right)));
  press(game, "R");
  CHECK((game.isOver() && game.end() == End::wall));
  CHECK((game.progress(Mirror::twin).last.blocked && !game.progress().last.blocked));
  CHECK(game.board().snake().head() == Point{1, 0});

  Game headOn = drawn({"oo>.mo", "*"});
  press(headOn, "R");
  CHECK(headOn.end() == End::self);
}

TEST_CASE("either snake can go home") {
  Game game = drawn({"o>", "....@mo"});
  press(game, "R");
  CHECK(game.end() == End::won);
}

}  // namespace
}  // namespace snake::test
