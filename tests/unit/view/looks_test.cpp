// Every look must be readable in every theme.
#include "support/pictures.h"
#include "view/skin.h"

namespace snake::test {
namespace {

using enum Direction;

constexpr Vec fruitCell{1, 2};

Game sitter() {
  return after({.grid = {8, 3}, .snakes = {{{7, 0}, right, 8}}, .food = {{1, 2}}}, "");
}

double leastContrastIn(Theme theme) { return theme == Theme::contrast ? 7 : 3; }

// The strongest along a line from the middle of a thing to beyond its edge: its body or its rim.
double contrastAcross(const Snapshot& snapshot, Vec from, Vec to, Colour ground) {
  double most = 1;
  for (int step = 0; step <= 24; ++step)
    most = std::max(most, contrastOf(snapshot.at(from + (to - from) * ratio(step, 24)), ground));
  return most;
}

// Some pixels of each kind of fruit's own colour.
Vec fleshOf(Fruit fruit, int cellPx) {
  if (cellPx < 11) return fruitCell;
  constexpr std::array<Vec, 7> places{{{0.1F, 0.1F},
                                       {0.22F, 0.25F},
                                       {-0.1F, 0.15F},
                                       {0.15F, 0.12F},
                                       {-0.07F, -0.07F},
                                       {-0.1F, 0.15F},
                                       {0.15F, 0.15F}}};
  return fruitCell + places[std::to_underlying(fruit)];
}

template <class Check>
void inEveryThemeAndSize(Check check) {
  for (const int cellPx : {8, 13, 30}) {
    Studio studio(sitter(), cellPx);
    for (const Theme theme : drawnThemes) {
      for (std::size_t hue = 0; hue < hueNames.size(); ++hue) {
        INFO(cellPx, " px, ", themeNames[std::to_underlying(theme)], ", ", hueNames[hue]);
        studio.preferences.theme = theme;
        studio.frame.look = {static_cast<Hue>(hue)};
        check(studio, cellPx);
      }
    }
  }
}

TEST_CASE("every snake stands out from the ground, from neck to tail") {
  inEveryThemeAndSize([](Studio& studio, int /*cellPx*/) {
    for (const Pattern pattern : {Pattern::diamonds, Pattern::rainbow}) {
      studio.frame.look.pattern = pattern;
      const Snapshot snapshot = studio.snap();
      for (const float x : {5.7F, 4.9F, 3.3F}) {
        CHECK(contrastAcross(snapshot, {x, -0.2F}, {x, -0.42F}, snapshot.at({4, 2})) >=
              leastContrastIn(studio.preferences.theme));
      }
    }
  });
}

TEST_CASE("every fruit stands out from the ground, and is not the colour of the snake") {
  inEveryThemeAndSize([](Studio& studio, int cellPx) {
    const Theme theme = studio.preferences.theme;
    for (std::size_t number = 0; number < fruitNames.size(); ++number) {
      INFO(fruitNames[number]);
      studio.frame.look.fruit = static_cast<Fruit>(number);
      const Snapshot snapshot = studio.snap();
      const Vec flesh = fleshOf(studio.frame.look.fruit, cellPx);
      CHECK(contrastAcross(snapshot, flesh, fruitCell + Vec{flesh.x - fruitCell.x, 0.5F},
                           snapshot.at({4, 2})) >= leastContrastIn(theme));
      // In one ink, shape must do it.
      if (theme != Theme::lcd)
        CHECK(gapBetween(snapshot.at(flesh), snapshot.at({5.2F, 0.02F})) > 70);
    }
  });
}

// Which of a grid of places pass the test.
template <class Test>
std::vector<bool> outlineOf(const Snapshot& snapshot, Vec corner, Point places, Test test) {
  std::vector<bool> outline;
  for (int y = 0; y < places.y; ++y) {
    for (int x = 0; x < places.x; ++x)
      outline.push_back(test(snapshot.at(corner + Vec::of({x, y}) * 0.07F)));
  }
  return outline;
}

void checkAllDiffer(const std::vector<std::vector<bool>>& outlines, int leastPlaces) {
  for (std::size_t one = 0; one < outlines.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      INFO(one, " and ", other);
      int differing = 0;
      for (std::size_t place = 0; place < outlines[one].size(); ++place)
        differing += outlines[one][place] != outlines[other][place] ? 1 : 0;
      CHECK(differing >= leastPlaces);
    }
  }
}

TEST_CASE("patterns and fruits are told apart by shape alone, in every theme") {
  for (const Theme theme : drawnThemes) {
    Studio studio(sitter(), 30);
    studio.preferences.theme = theme;
    std::vector<std::vector<bool>> patterns;
    std::vector<std::vector<bool>> fruits;
    for (std::size_t number = 0; number < patternNames.size(); ++number) {
      studio.frame.look = {Hue::blue, static_cast<Pattern>(number), static_cast<Fruit>(number)};
      const Snapshot snapshot = studio.snap();
      const Palette& palette = paletteOf(theme);
      const Colour marks = skinOf(studio.frame.look, palette, true).marks;
      patterns.push_back(outlineOf(snapshot, {4, -0.25F}, {34, 8},
                                   [&](Colour colour) { return gapBetween(colour, marks) < 70; }));
      CHECK(std::ranges::count(patterns.back(), true) >= 4);
      fruits.push_back(
          outlineOf(snapshot, fruitCell - Vec{0.45F, 0.45F}, {14, 14},
                    [&](Colour colour) { return gapBetween(colour, palette.field) > 110; }));
    }
    INFO(themeNames[std::to_underlying(theme)]);
    checkAllDiffer(patterns, 10);
    checkAllDiffer(fruits, 6);
  }
}

}  // namespace
}  // namespace snake::test
