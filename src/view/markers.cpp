#include "view/markers.h"

#include "view/skin.h"

namespace snake {

std::vector<Marker> markersOf(const Frame& frame, const Layout& layout, Theme theme) {
  std::vector<Marker> markers;
  if (frame.game.match() == nullptr) return markers;
  const Board& board = frame.game.board();
  const float margin = ratio(layout.marginPx, layout.cellPx);
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    const Vec head = layout.centreOf(board.snake(seat).head());
    const bool isAbove = 2 * head.y > layout.size().y;
    const Vec place = head + Vec{margin, margin + (isAbove ? -0.75F : 0.75F)};
    const Look look = lookOfSeat(frame.look, lookNumberOf(seat, frame.ownSeat, board.seats()));
    const Colour colour = skinOf(look, paletteOf(theme), true).head();
    markers.push_back({place.x / ratio(layout.widthPx(), layout.cellPx),
                       place.y / ratio(layout.heightPx(), layout.cellPx), isAbove,
                       colour.red << 16 | colour.green << 8 | colour.blue});
  }
  return markers;
}

bool isActionInTopHalf(const Frame& frame, const Layout& layout) {
  Point cell = frame.game.board().snake(frame.ownSeat).head();
  if (const Match* match = frame.game.match()) {
    for (const std::optional<Death>& death : match->deaths()) {
      if (death && death->step == frame.game.steps()) cell = death->body.head();
    }
  }
  return 2 * layout.centreOf(cell).y <= layout.size().y;
}

}  // namespace snake
