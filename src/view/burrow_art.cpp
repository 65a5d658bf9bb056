#include "view/burrow_art.h"

#include <array>

#include "view/easel.h"

namespace snake {
namespace {

constexpr Colour earth = rgb(0xb9834a);

// Shut, and open.
constexpr std::array<std::string_view, 11> burrowDots{
    "........... .....#####.", ".....###... .....######", ".....####.. .....#####.",
    ".....#..... .....#.....", ".....#..... .....#.....", "..#..#..#.. ..##.#.##..",
    "#....#....# ##...#...##", "........... #..#####..#", "#.........# #..#####..#",
    "..#..#..#.. ##.......##", "........... ..#######..",
};

void drawFlag(const Easel& easel, float height, Colour pole, Colour cloth) {
  constexpr float foot = 0.14F;
  easel.put(Shape::dome, {0.02F, foot - 0.8F * height}, {0.55F * height, 0}, 0.2F * height, cloth);
  easel.line({0, foot - height}, {0, foot}, 0.035F, pole);
}

}  // namespace

void drawBurrow(const Scene& scene) {
  const std::optional<Point> cell = scene.board().burrow();
  if (!cell) return;
  const bool isOpen = scene.game.foodLeft() == 0;
  const Palette& palette = scene.palette;
  const Easel easel(scene, *cell);
  const Colour rim = palette.legible(earth);
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(burrowDots, isOpen ? 1 : 0), rim);
  } else if (isOpen) {
    easel.put(Shape::glow, {}, 1.15F, gold.faded(0.8F));
    easel.rimmed(earth, [&](float swell, Colour colour) {
      easel.put(Shape::disc, {0, 0.12F}, {0, 0.35F + swell}, 0.46F + swell, colour);
    });
    easel.put(Shape::disc, {0, 0.14F}, {0, 0.25F}, 0.35F, palette.pupil);
    drawFlag(easel, 0.72F, palette.mark, palette.alarm);
  } else {
    easel.put(Shape::disc, {0, 0.12F}, {0, 0.33F}, 0.44F, rim.faded(0.22F));
    constexpr int pebbles = 12;
    for (int pebble = 0; pebble < pebbles; ++pebble) {
      const Vec way = Vec::atTurns(ratio(pebble, pebbles));
      easel.put(Shape::disc, {0.42F * way.x, 0.12F + 0.31F * way.y}, 0.055F, rim);
    }
    drawFlag(easel, 0.56F, rim, rim);
  }
}

}  // namespace snake
