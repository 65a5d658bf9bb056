// What each part of the picture is drawn from.
#pragma once

#include "app/activity.h"
#include "core/game.h"
#include "view/layout.h"
#include "view/palette.h"
#include "view/pen.h"

namespace snake {

struct Scene {
  const Game& game;
  Phase phase;
  float slide;  // how far things have moved into the cells that they hold
  const Layout& layout;
  const Palette& palette;
  Pen pen;
  bool hasDetail;  // room and time for shadows, spots and other small things

  const Board& board() const { return game.board(); }
  const StepReport& last() const { return game.world().last; }

  // These follow the slide, and may lie beyond a wrapped edge.
  Vec headPosition() const {
    const Segment head = board().snake().segment(0);
    return layout.centreOf(head.cell) + layout.along(head.back) * headLag();
  }

  Vec positionOf(const Food& food) const {
    const bool isHopping = Drift::hopsOnStep(game.steps());
    return layout.centreOf(food.cell) -
           layout.along(food.velocity) * (isHopping ? 1 - easeOut(slide) : 0);
  }

  // In cells behind their place. A flipped snake is shown at rest.
  float headLag() const { return last().headMoved && last().restMs == 0 ? 1 - slide : 0; }
  float tailLag() const { return last().tailMoved ? 1 - slide : 0; }
};

}  // namespace snake
