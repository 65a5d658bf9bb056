#include "view/pixel_fruit_art.h"

#include <array>
#include <string_view>
#include <utility>

namespace snake {
namespace {

// The fruits side by side, in the order of their names.
constexpr int side = 9;
constexpr std::array<std::string_view, side> dots{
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
  const float dot = 0.92F * size / side;
  const Vec corner = centre - Vec{side, side} * (dot / 2);
  const std::size_t first = std::size_t{side + 1} * std::to_underlying(scene.harvest.fruit);
  float y = 0;
  for (const std::string_view line : dots) {
    const std::string_view row = line.substr(first, side);
    for (std::size_t from = row.find('#'); from != std::string_view::npos;) {
      const std::size_t to = std::min(row.find('.', from), row.size());
      scene.pen.fill({corner + Vec{static_cast<float>(from), y} * dot,
                      corner + Vec{static_cast<float>(to), y + 1} * dot},
                     scene.harvest.flat);
      from = row.find('#', to);
    }
    ++y;
  }
}

}  // namespace snake
