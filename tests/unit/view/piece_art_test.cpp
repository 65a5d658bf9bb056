// What each of a level's pieces shows, and where.
#include "content/piece_letters.h"
#include "support/pictures.h"
#include "view/palette.h"

namespace snake::test {
namespace {

using enum Direction;

// Which parts of a cell stand out from the field, whatever their colour.
std::vector<bool> silhouetteOf(Game game, Point cell, Theme theme, int cellPx) {
  constexpr int reach = 6;
  Studio studio(std::move(game), cellPx);
  studio.preferences.theme = theme;
  const Snapshot snapshot = studio.snap();
  std::vector<bool> dots;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Colour colour = snapshot.at(Vec::of(cell) + Vec::of({x, y}) * (0.46F / reach));
      dots.push_back(contrastOf(colour, paletteOf(theme).field) > 2);
    }
  }
  return dots;
}

TEST_CASE("every piece can be told from every other without colour, in every theme") {
  std::string letters = ".#*@";
  for (const PieceLetter& piece : pieceLetters) letters += piece.letter;
  for (const Theme theme : drawnThemes) {
    for (const int cellPx : {20, 40}) {
      std::vector<std::vector<bool>> seen;
      for (const char letter : letters) {
        const auto shape =
            silhouetteOf(drawn({"o>.*", "", std::string("....") + letter}), {4, 2}, theme, cellPx);
        for (std::size_t other = 0; other < seen.size(); ++other) {
          INFO(std::string{letter, letters[other]}, " in ", nameOf(theme, themeNames), " at ",
               cellPx);
          int differences = 0;
          for (std::size_t dot = 0; dot < shape.size(); ++dot)
            differences += shape[dot] != seen[other][dot] ? 1 : 0;
          CHECK(differences >= 3);
        }
        seen.push_back(shape);
      }
    }
  }
}

TEST_CASE("a burrow becomes a dark hole when the food is eaten") {
  Studio studio(drawn({"o>*", "", "....@"}));
  CHECK_FALSE(isDark(studio.snap().at({4.2F, 2.2F})));
  CHECK(isMarked(studio.snap().at({4.42F, 2.12F})));
  studio.game.step(right);
  CHECK(isDark(studio.snap().at({4.2F, 2.2F})));
}

TEST_CASE("a key stays until the head touches it, and its lock goes") {
  Studio studio(drawn({"", "o>a..A", "*"}));
  CHECK(studio.snap().share(isBlue, {5, 1}) > 0.4F);
  studio.game.step(right);
  studio.frame.slide = 0;
  CHECK(isBlue(studio.snap().at({2.24F, 1.15F})));
  CHECK(studio.snap().share(isGround, {5, 1}) == 1);
}

TEST_CASE("caged food shows between the bars") {
  const Level level{.grid = {8, 6},
                    .snakes = {{{1, 0}, right, 2}},
                    .food = {{4, 3}},
                    .pieces = {{&Keys::lock, {4, 3}}}};
  const Snapshot snapshot = Studio({level, rulesFor(level), 0}).snap();
  CHECK(isRed(snapshot.at({4, 3.05F})));
  CHECK(isBlue(snapshot.at({3.86F, 3.05F})));
}

TEST_CASE("a shell's gap and an arrow's head are on the side that they face") {
  for (const Direction facing : allDirections) {
    const auto side = static_cast<std::size_t>(facing);
    const std::string row{'.', '.', std::string_view("urdl")[side],
                          '.', '.', std::string_view("URDL")[side]};
    const Snapshot snapshot = Studio(drawn({"o>", "", "", row})).snap();
    const Vec ahead = Vec::of(offsetOf(facing));
    const Vec aside = ahead.toTheRight();
    CHECK(isGround(snapshot.at(Vec{2, 3} + ahead * 0.38F + aside * 0.16F)));
    CHECK(isMarked(snapshot.at(Vec{2, 3} - ahead * 0.38F + aside * 0.16F)));
    const auto isPaint = [](Colour colour) { return colour == paletteOf(Theme::light).pairs[3]; };
    CHECK(isPaint(snapshot.at(Vec{5, 3} + ahead * 0.1F + aside * 0.19F)));
    CHECK_FALSE(isPaint(snapshot.at(Vec{5, 3} - ahead * 0.1F + aside * 0.19F)));
  }
}

TEST_CASE("a crate is solid and slides when pushed, and its plate is hollow") {
  Studio studio(drawn({"", "", "o>$..._"}));
  studio.game.step(right);
  CHECK(studio.snap().share(isMarked, {3, 2}, 0.4F) == 1);
  CHECK(isGround(studio.snap().at({6.38F, 2})));
  CHECK(isMarked(studio.snap().at({6.41F, 2.41F})));
  studio.frame.slide = 0;
  CHECK(studio.snap().share(isGround, {3.1F, 2}) == 1);
}

TEST_CASE("a raised block is solid and a lowered one hollow, until a meal swaps them") {
  Studio studio(drawn({"o>*.*", "", "", "..X..x"}));
  const auto isSolid = [&](float x) { return isMarked(studio.snap().at({x + 0.27F, 3.27F})); };
  CHECK((isSolid(2) && !isSolid(5)));
  studio.game.step(right);
  CHECK((!isSolid(2) && isSolid(5)));
}

TEST_CASE("a toadstool has a wide cap on a narrow stalk") {
  const Snapshot snapshot = Studio(drawn({"o>*", "", "......t"})).snap();
  CHECK(isMarked(snapshot.at({6.35F, 1.95F})));
  CHECK(isMarked(snapshot.at({6, 2.3F})));
  CHECK(isGround(snapshot.at({6.35F, 2.25F})));
}

TEST_CASE("golden food hides the usual colour of the fruit") {
  const Snapshot snapshot = Studio(drawn({"o>*", "", "....g"})).snap();
  CHECK(isGold(snapshot.at({4, 2.05F})));
  CHECK(snapshot.share(isRed, {4, 2}) == 0);
}

TEST_CASE("the mirror snake wears a badge, and a crash is marked where it happened") {
  Studio studio(drawn({"*", "oo>", "", "", "....#moo"}));
  CHECK(isWhite(studio.snap().at({6, 4.2F})));
  CHECK(isBlue(studio.snap().at({1, 1.2F})));
  studio.game.step(right);
  CHECK(studio.snap().share(isRed, {4.4F, 4}, 0.9F) > 0.03F);
  CHECK(studio.snap().share(isRed, {2.6F, 1}, 0.9F) == 0);
}

}  // namespace
}  // namespace snake::test
