// What each part of the picture is drawn from.
#pragma once

#include "app/cue.h"
#include "rules/game.h"
#include "view/harvest.h"
#include "view/layout.h"
#include "view/palette.h"
#include "view/pen.h"
#include "view/skin.h"

namespace snake {

inline constexpr Vec shadowOffset{0, 0.09F};

struct Scene {
  const Game& game;
  bool isMoving;
  float slide;  // how far things have moved into the cells that they hold
  const Layout& layout;
  const Palette& palette;
  Pen pen;
  bool hasDetail;  // room and time for patterns and other small things
  bool hasRims;
  Harvest harvest;

  // Of the snake being drawn.
  Seat seat = 0;
  Skin skin;

  const Board& board() const { return game.board(); }
  // Null unless it is out of a match, and so no longer on the board.
  const Death* death() const {
    if (game.match() == nullptr) return nullptr;
    const std::optional<Death>& own = game.match()->deaths()[seat];
    return own ? &*own : nullptr;
  }
  const Snake& snake() const { return death() != nullptr ? death()->body : board().snake(seat); }
  Direction crashHeading() const { return death() != nullptr ? snake().heading() : last().tried; }
  const Progress& progress() const { return game.progress(seat); }
  const Move& last() const { return progress().last; }

  // In cells. Marks that must be seen on a board of tiny cells have a least size.
  float cssPixels(float count) const { return count * layout.pixelRatio * pen.pixel(); }

  // These follow the slide, and may lie beyond a wrapped edge.
  Vec headPosition() const {
    const Segment head = snake().segment(0);
    return layout.centreOf(head.cell) + layout.along(head.back) * headLag();
  }

  // Of the food or piece in a cell.
  Vec positionOf(Point cell) const {
    for (const Event& event : game.events()) {
      if (event.kind == Event::Kind::slid && event.cell == cell)
        return layout.centreOf(cell) - layout.along(event.offset) * (1 - easeOut(slide));
    }
    return layout.centreOf(cell);
  }

  // It has yet to touch whatever was in the cell that it has entered.
  bool isHeadOnItsWay(Seat of) const {
    const Move& move = game.progress(of).last;
    return move.headMoved && !move.landed && slide < static_cast<float>(contactSlide);
  }

  // In cells behind their place.
  float headLag() const { return last().headMoved && !last().landed ? 1 - slide : 0; }
  float tailLag() const { return last().tailMoved ? 1 - slide : 0; }
};

}  // namespace snake
