#include "view/preview.h"

#include "content/daily.h"
#include "content/maze.h"
#include "support/pictures.h"
#include "view/palette.h"
#include "view/showcase.h"

namespace snake::test {
namespace {

constexpr int side = 120;

Raster rasterOf(const MenuEntry& entry, const Look& look = {}, Theme theme = Theme::light) {
  const std::optional<Picture> picture = previewOf(entry, {.look = look}, theme, side);
  REQUIRE(picture);
  return Raster(picture.value_or(Picture{}));
}

template <class Test>
float shareOf(const Raster& raster, Test test) {
  constexpr int samples = 30;
  int count = 0;
  for (int y = 0; y < samples; ++y) {
    for (int x = 0; x < samples; ++x)
      count += test(raster.at(Vec::of({x, y}) * ratio(side, samples))) ? 1 : 0;
  }
  return ratio(count, samples * samples);
}

TEST_CASE("every entry of the menu has a picture with the player's snake in it") {
  for (const std::string_view name : {"preset", "twists", "goal"}) {
    for (const std::string& value : optionNamed(name)->menu()) {
      INFO(name, "=", value);
      CHECK(shareOf(rasterOf(OptionValue{name, value}), isBlue) > 0);
    }
  }
}

TEST_CASE("what is not in the menu has no picture") {
  for (const OptionValue entry :
       {OptionValue{"sound", "on"}, {"maze", "moat"}, {"hue", "apple"}, {"", ""}})
    CHECK_FALSE(previewOf(entry, {}, Theme::light, side));
}

void checkWalls(const Raster& raster, const Settings& settings) {
  const std::vector<Point> walls = mazeWalls(settings.grid(), settings.maze);
  const float cellPx = ratio(side - 8, settings.width);
  int wrong = 0;
  for (int index = 0; index < settings.grid().cellCount(); ++index) {
    const Point cell = settings.grid().cellAt(index);
    const Colour colour = raster.at(Vec{4, 4} + (Vec::of(cell) + Vec{0.5F, 0.5F}) * cellPx);
    if ((gapBetween(colour, rgb(0x35523f)) < 10) != (std::ranges::count(walls, cell) > 0)) ++wrong;
  }
  CHECK(wrong == 0);
}

TEST_CASE("a maze and a daily board fill the picture, with every wall in its place") {
  for (std::size_t maze = 0; maze < mazeNames.size(); ++maze) {
    INFO(mazeNames[maze]);
    checkWalls(rasterOf(OptionValue{"maze", mazeNames[maze]}),
               {.width = 12, .height = 12, .maze = static_cast<Maze>(maze)});
  }
  const Deal deal = dailyDeal(1);
  REQUIRE(deal.settings.maze != Maze::none);
  checkWalls(rasterOf(deal), deal.settings);
}

TEST_CASE("a twist is caught doing what it does") {
  const auto moment = [](std::string_view query) { return liveliestMoment(settingsFrom(query)); };
  CHECK(moment("size=6x6&twists=bonus").twist<Bonus>()->isOut());
  CHECK(moment("size=6x6&twists=bricks").board().walls().size() >= 2);
  CHECK(moment("size=6x6&twists=flip").progress().last.landed);
  CHECK_FALSE(moment("size=6x6&twists=zen").progress().last.headMoved);
  CHECK(moment("size=6x6&twists=keys").board().count(Keys::lock) == 1);
  CHECK(moment("size=6x6&twists=shells").board().count(Shells::shell) == 1);
  CHECK(moment("size=6x6&twists=crates").board().count(Crates::crate) == 1);
  CHECK(moment("size=6x6&twists=toadstools").board().count(Toadstools::toadstool) == 1);
  CHECK(moment("size=6x6&twists=arrows").board().count(Arrows::arrow) >= 1);
  CHECK(moment("size=6x6&start=corner&twists=switches").board().count(Switches::raised) == 1);
  const auto isFog = [](Colour colour) { return colour == paletteOf(Theme::light).fog; };
  CHECK(shareOf(rasterOf(OptionValue{"twists", "fog"}), isFog) > 0.15F);
}

TEST_CASE("a sprint shows its number, and filling the board shows a board nearly full") {
  CHECK(shareOf(rasterOf(OptionValue{"goal", "50"}), isWhite) > 0.04F);
  const Raster full = rasterOf(OptionValue{"goal", "fill"});
  CHECK(shareOf(full, isWhite) < 0.01F);
  CHECK(shareOf(full, isBlue) > 0.35F);
}

TEST_CASE("a close-up changes one part of the player's look, and keeps the rest") {
  CHECK(shareOf(rasterOf(OptionValue{"hue", "red"}), isRed) > 0.15F);
  CHECK(shareOf(rasterOf(OptionValue{"hue", "red"}, {}, Theme::lcd), isRed) > 0.15F);
  CHECK(shareOf(rasterOf(OptionValue{"pattern", "stars"}, {Hue::yellow}), isGold) > 0.2F);
  CHECK(shareOf(rasterOf(OptionValue{"fruit", "apple"}, {.fruit = Fruit::grapes}), isRed) > 0.2F);
  CHECK(isDark(rasterOf(OptionValue{"fruit", "apple"}, {}, Theme::dark).at({2, 2})));
}

}  // namespace
}  // namespace snake::test
