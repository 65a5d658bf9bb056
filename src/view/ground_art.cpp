#include "view/ground_art.h"

#include <array>

namespace snake {
namespace {

// Seven strokes of whole pixels stay legible in a margin too thin for a Figure.
void drawDigit(const Pen& pen, int digit, Vec centre, float height, Colour colour) {
  constexpr std::array<std::uint8_t, 10> strokesOf{0x3f, 0x06, 0x5b, 0x4f, 0x66,
                                                   0x6d, 0x7d, 0x07, 0x7f, 0x6f};
  constexpr std::array<Box, 7> strokes{{{{-1, -2}, {1, -2}},
                                        {{1, -2}, {1, 0}},
                                        {{1, 0}, {1, 2}},
                                        {{-1, 2}, {1, 2}},
                                        {{-1, 0}, {-1, 2}},
                                        {{-1, -2}, {-1, 0}},
                                        {{-1, 0}, {1, 0}}}};
  const float weight = std::max(1.F, std::floor(height / 6 / pen.pixel())) * pen.pixel();
  const Vec half{weight / 2, weight / 2};
  if (digit == 1) centre.x -= height / 4;
  for (std::size_t stroke = 0; stroke < strokes.size(); ++stroke) {
    if ((strokesOf[static_cast<std::size_t>(digit)] >> stroke & 1) == 0) continue;
    const auto [from, to] = strokes[stroke];
    pen.fill({centre + from * (height / 4) - half, centre + to * (height / 4) + half}, colour);
  }
}

void drawNumber(const Pen& pen, int number, Vec centre, float height, Colour colour) {
  const float advance = height * 0.85F;
  const int digitsAfterFirst = static_cast<int>(number >= 10) + static_cast<int>(number >= 100);
  for (centre.x += advance * ratio(digitsAfterFirst, 2); number > 0;
       number /= 10, centre.x -= advance) {
    drawDigit(pen, number % 10, centre, height, colour);
  }
}

void drawNumbers(const Scene& scene, float margin, Colour colour) {
  const Grid& grid = scene.board().grid();
  const float height = margin * 0.4F;
  const int every = margin <= 1.1F ? 1 : 5;
  const auto label = [&](int number, Point cell, Direction outwards) {
    const Vec place =
        scene.layout.centreOf(cell) + scene.layout.along(outwards) * (0.5F + margin / 2);
    drawNumber(scene.pen, number, place, height, colour);
  };
  for (int x = every; x <= grid.width; x += every) label(x, {x - 1, 0}, Direction::up);
  for (int y = every; y <= grid.height; y += every) label(y, {0, y - 1}, Direction::left);
}

// An open edge is a dashed line, where a wall is a solid band.
void drawDashes(const Scene& scene, float thickness) {
  const Vec size = scene.layout.size();
  const int cellsPerDash = 1 + std::max(scene.layout.columns, scene.layout.rows) / 32;
  const auto dashes = [&](int cells, auto draw) {
    const int count = cells / cellsPerDash;
    for (int dash = 0; dash < count; ++dash)
      draw(ratio((4 * dash + 1) * cells, 4 * count), ratio((4 * dash + 3) * cells, 4 * count));
  };
  dashes(scene.layout.columns, [&](float from, float to) {
    for (const float y : {-thickness, size.y})
      scene.pen.fill({{from, y}, {to, y + thickness}}, scene.palette.wall);
  });
  dashes(scene.layout.rows, [&](float from, float to) {
    for (const float x : {-thickness, size.x})
      scene.pen.fill({{x, from}, {x + thickness, to}}, scene.palette.wall);
  });
}

}  // namespace

void drawField(const Scene& scene) {
  const Layout& layout = scene.layout;
  const Colour colour = scene.palette.checker;
  constexpr int mostCheckeredCells = 600;
  if (layout.columns * layout.rows <= mostCheckeredCells && !scene.pen.isBlocky()) {
    for (int y = 0; y < layout.rows; ++y) {
      for (int x = (y + 1) % 2; x < layout.columns; x += 2)
        scene.pen.fill({Vec::of({x, y}), Vec::of({x + 1, y + 1})}, colour);
    }
    return;
  }
  // Lines cost one quad a row, where a checkerboard costs one for every other cell.
  const int every = layout.cellPx >= 8 ? 1 : 5;
  const float half = std::max(0.04F, scene.pen.pixel() / 2);
  const Vec size = layout.size();
  for (int line = every; line < std::max(layout.columns, layout.rows); line += every) {
    const auto at = static_cast<float>(line);
    if (at < size.x) scene.pen.fill({{at - half, 0}, {at + half, size.y}}, colour);
    if (at < size.y) scene.pen.fill({{0, at - half}, {size.x, at + half}}, colour);
  }
}

void drawWalls(const Scene& scene) {
  for (const Point wall : scene.board().walls()) {
    if (!scene.layout.shows(wall)) continue;
    const Vec centre = scene.layout.centreOf(wall);
    scene.pen.block(centre, scene.hasDetail ? 0.48F : 0.5F, scene.palette.wall);
    if (!scene.hasDetail) continue;
    // Mortar lines make it a brick, with or without colour.
    const Colour mortar = scene.palette.wallLight;
    const auto joint = [&](Vec from, Vec to) {
      scene.pen.bar({centre + from, 0.035F, mortar}, {centre + to, 0.035F, mortar});
    };
    joint({-0.42F, 0}, {0.42F, 0});
    joint({-0.13F, -0.42F}, {-0.13F, 0});
    joint({0.15F, 0}, {0.15F, 0.42F});
  }
}

void drawFrame(const Scene& scene, bool showsNumbers) {
  const Palette& palette = scene.palette;
  const bool wraps = scene.board().grid().wraps;
  const float margin = ratio(scene.layout.marginPx, scene.layout.cellPx);
  const Vec out{margin, margin};
  scene.pen.outline({out * -1, scene.layout.size() + out}, margin,
                    wraps ? palette.field : palette.wall);
  if (wraps) drawDashes(scene, std::max(scene.pen.pixel(), margin / (showsNumbers ? 8.F : 2.6F)));
  if (showsNumbers) drawNumbers(scene, margin, wraps ? palette.mark : palette.numerals);
}

}  // namespace snake
