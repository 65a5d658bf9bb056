#include "view/pixel_fruit_art.h"

#include <array>
#include <string_view>
#include <utility>

#include "view/dots.h"

namespace snake {
namespace {

// The fruits side by side, in the order of their names.
constexpr std::array<std::string_view, 9> dots{
    ".....##.. .....###. ....#.##. ....##... ......... .###.###. ..#.#.#..",
    "....#.... ....##... ..#####.. ###.#.### ......... ....#.... ...###...",
    ".###.###. ...#..#.. .#######. ######### ######### ..#####.. ....#....",
    "######### ..#...#.. ##..##### ###.#.### ######### .####.##. ..#####..",
    "#..###### .###..#.. ##.###### ..#####.. ##.###.## ######.## .##.#.##.",
    "#.####### #.###.### ######### .###.###. ####.#### ######.## .#######.",
    "######### #####.#.# ######.## ..#####.. .#######. .#####.#. .#.###.#.",
    ".#######. .###.#### .#######. ...###... ..#####.. ..#####.. .###.###.",
    "..##.##.. ......### ..#####.. ...###... ......... ....#.... ..#####..",
};

// Too small for any fruit to differ from another, except in colour.
void drawBerry(const Scene& scene, Vec centre, float size) {
  const auto part = [&](Vec from, Vec to, Colour colour) {
    scene.pen.fill({centre + from * size, centre + to * size}, colour);
  };
  part({-0.4F, -0.15F}, {0.4F, 0.25F}, scene.harvest.flat);
  part({-0.27F, -0.27F}, {0.27F, 0.4F}, scene.harvest.flat);
  part({0, -0.47F}, {0.16F, -0.27F}, scene.palette.leaf);
}

}  // namespace

void drawPixelFruit(const Scene& scene, Vec centre, float size) {
  if (!scene.hasDetail) {
    drawBerry(scene, centre, size);
    return;
  }
  drawDots(scene.pen, nthOf(dots, std::to_underlying(scene.harvest.fruit)), centre, 0.92F * size,
           scene.harvest.flat);
}

}  // namespace snake
