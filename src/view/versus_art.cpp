#include "view/versus_art.h"

#include "view/figure_art.h"
#include "view/spine.h"

namespace snake {
namespace {

bool isLongest(const Scene& scene) {
  for (Seat other = 0; other < scene.board().seats(); ++other) {
    if (other != scene.seat && scene.board().snake(other).length() >= scene.snake().length())
      return false;
  }
  return true;
}

// A closed cell becomes wall only when the snake on it has left, but is as solid already.
void drawClosedUnderSnakes(const Scene& scene) {
  const Board& board = scene.board();
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    for (int index = 0; index < board.snake(seat).length(); ++index) {
      const Point cell = board.snake(seat).cell(index);
      if (board.isClosed(cell))
        scene.pen.block(scene.layout.centreOf(cell), 0.48F, scene.palette.wall.faded(0.5F));
    }
  }
}

}  // namespace

// Bricks grow out of a red band, so the warning rests on neither colour nor flashing.
void drawClosingRing(const Scene& scene) {
  const Board& board = scene.board();
  const Rings& rings = board.rings();
  if (rings.closed() > 0) drawClosedUnderSnakes(scene);
  if (!rings.isWarning()) return;
  const float left = static_cast<float>(rings.stepsUntilNext()) - scene.slide;
  const float radius = mix(0.4F, 0.12F, left / Rings::stepsOfWarning);
  const auto forEachCell = [&](auto draw) {
    for (int index = 0; index < board.grid().cellCount(); ++index) {
      const Point cell = board.grid().cellAt(index);
      if (ringOf(board.grid(), cell) == rings.closed()) draw(scene.layout.centreOf(cell));
    }
  };
  const Colour alarm = scene.palette.alarm;
  forEachCell([&](Vec centre) { scene.pen.fill(Box::around(centre, 0.5F), alarm.faded(0.24F)); });
  forEachCell([&](Vec centre) { scene.pen.block(centre, radius, alarm.faded(0.7F)); });
}

void drawLength(const Scene& scene) {
  const Palette& palette = scene.palette;
  const Spine spine(scene);
  const bool leads = scene.death() == nullptr && isLongest(scene);
  const Colour leading = palette.isOneInk ? palette.field : gold;
  const float height = std::max(0.3F, scene.cssPixels(7.5F));
  const Figure figure{.number = scene.snake().length(),
                      .hasPlus = false,
                      .height = height * (leads ? 1.3F : 1),
                      .colour = leads ? leading : palette.eye,
                      .edge = palette.pupil};
  const float place = std::min(spine.back(), spine.front() + std::max(1.F, 2 * height));
  drawFigure(scene.pen, figure, spine.at(place).centre);
}

}  // namespace snake
