// A bubble round the head, and a dot in each open direction while the snake waits.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawOver(const Scene& scene, const Zen& /*zen*/) {
  const Board& board = scene.board();
  const Vec head = scene.headPosition();
  const Colour colour = scene.palette.pairs[3];
  scene.pen.ring(head, 0.78F, colour.faded(0.45F));
  if (!scene.pen.isBlocky())
    scene.pen.oval(head - Vec{0.48F, 0.48F}, {0.14F, -0.14F}, 0.06F, scene.palette.eye);
  if (scene.last().headMoved || scene.game.steps() == 0 || scene.game.isOver()) return;
  for (const int quarters : {-1, 0, 1}) {
    const Direction way = turned(scene.game.heading(), quarters);
    const Point cell = board.grid().next(board.snake().head(), way);
    if (board.canEnter(cell, way))
      scene.pen.disc(scene.layout.centreOf(cell), 0.16F, scene.palette.prize);
  }
}

}  // namespace snake
