#include "app/edit/stroke.h"

#include <doctest/doctest.h>

#include "rules/random.h"

namespace snake::test {
namespace {

struct Paper {
  Sketch sketch{{6, 6}};
  Symmetry symmetry = Symmetry::none;

  // The rows down to the last that is not bare.
  std::string draw(char brush, std::initializer_list<Point> path) {
    Stroke stroke(sketch, *path.begin(), brush, symmetry);
    for (const Point cell : path) stroke.extendTo(cell);
    sketch = stroke.result();
    std::string rows;
    const std::size_t last = sketch.letters.find_last_not_of('.');
    for (std::size_t start = 0; last != std::string::npos && start <= last; start += 6)
      rows += (start > 0 ? " " : "") + sketch.letters.substr(start, 6);
    return rows;
  }
};

TEST_CASE("a quick drag leaves no gaps, and one begun on its own kind rubs only that out") {
  Paper paper;
  CHECK(paper.draw('#', {{0, 0}, {5, 1}}) == "####.. ...###");
  CHECK(paper.draw('*', {{1, 0}}) == "#*##.. ...###");
  CHECK(paper.draw('#', {{0, 0}, {3, 0}}) == ".*.... ...###");
  CHECK(paper.draw('.', {{1, 0}, {1, 1}, {3, 1}}) == "...... ....##");
}

TEST_CASE("arrows point the way that they are drawn, and a tap turns an arrow or a shell") {
  Paper paper;
  CHECK(paper.draw('U', {{0, 0}, {2, 0}, {2, 1}}) == "RRD... ..D...");
  CHECK(paper.draw('U', {{2, 1}}) == "RRD... ..L...");
  paper.draw('l', {{4, 0}});
  CHECK(paper.draw('l', {{4, 0}}) == "RRD.u. ..L...");
}

TEST_CASE("symmetry repeats a stroke, with pieces facing their mirrored way") {
  const auto drawn = [](Symmetry symmetry) {
    return Paper{.symmetry = symmetry}.draw('r', {{0, 1}});
  };
  CHECK(drawn(Symmetry::leftRight) == "...... r....l");
  CHECK(drawn(Symmetry::topBottom) == "...... r..... ...... ...... r.....");
  CHECK(drawn(Symmetry::halfTurn) == "...... r..... ...... ...... .....l");
  CHECK(drawn(Symmetry::fourWay) == "...... r....l ...... ...... r....l");
  CHECK(Paper{.symmetry = Symmetry::fourWay}.draw('@', {{0, 0}, {2, 0}}) == "..@...");
}

TEST_CASE("there is one snake: it is dragged out, moved, turned and cut") {
  Paper paper;
  CHECK(paper.draw('>', {{0, 1}, {3, 1}}) == "...... ooo>..");
  CHECK(paper.draw('>', {{4, 0}}) == ".ooo>.");
  CHECK(paper.draw('#', {{2, 0}}) == "..#o>.");
  CHECK(paper.draw('>', {{4, 0}}) == "..#.<o");  // it has no room to face down
  CHECK(paper.draw('.', {{4, 0}}) == "..#...");
  CHECK(paper.draw('>', {{0, 0}}) == "^.#... o..... o.....");
}

TEST_CASE("the twin follows the snake's heading, mirrored") {
  Paper paper;
  paper.draw('>', {{0, 0}, {1, 0}});
  CHECK(paper.draw('m', {{3, 1}}) == "o>.... ...mo.");
  CHECK(paper.draw('>', {{0, 0}, {0, 1}}) == "o..o.. v..m..");
  CHECK(paper.draw('m', {{3, 1}}) == "o..... v.....");
}

TEST_CASE("a stroke stops at the limit on pieces, and keeps what it had") {
  Stroke stroke(Sketch{{100, 8}}, {0, 0}, '$', Symmetry::none);
  for (int row = 0; row < 8; ++row) {
    for (int x = 0; x < 100; ++x) stroke.extendTo({row % 2 == 0 ? x : 99 - x, row});
  }
  CHECK(std::ranges::count(stroke.result().letters, '$') == mostPieces);
  CHECK(stroke.refusal() == LevelError::Cause::tooManyPieces);
}

TEST_CASE("whatever is drawn or resized, at worst the snake is missing") {
  Random random(4);
  Sketch sketch{{8, 7}};
  const auto anyCell = [&] { return sketch.grid.cellAt(random.below(sketch.grid.cellCount())); };
  for (int round = 0; round < 3000; ++round) {
    const char brush = letter::all[random.next() % letter::all.size()];
    if (brush == letter::body) {
      sketch = resized(sketch, {random.between(6, 9), random.between(6, 9), random.below(2) == 0});
    } else {
      Stroke stroke(sketch, anyCell(), brush, static_cast<Symmetry>(random.below(5)));
      if (random.below(2) == 0) stroke.extendTo(anyCell());
      REQUIRE_FALSE(stroke.refusal());
      sketch = stroke.result();
    }
    const std::optional<Flaw> flaw = flawIn(sketch);
    REQUIRE((!flaw || flaw->cause == LevelError::Cause::noHead));
    REQUIRE(sketchOf(levelIn(sketch)) == sketch);
  }
}

}  // namespace
}  // namespace snake::test
