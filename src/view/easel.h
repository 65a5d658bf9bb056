// Draws one thing in a cell. Places are from the cell's middle, with y towards the thing's foot.
#pragma once

#include "view/dots.h"
#include "view/scene.h"

namespace snake {

class Easel {
 public:
  Easel(const Scene& scene, Point cell, Vec up = {0, -1})
      : scene_(scene), centre_(scene.positionOf(cell)), up_(up) {}

  void put(Shape shape, Vec place, Vec axis, float width, Colour colour) const {
    scene_.pen.stamp(shape, centre_ + turn(place), turn(axis), width, colour);
  }
  void put(Shape shape, Vec place, float radius, Colour colour) const {
    put(shape, place, {0, radius}, radius, colour);
  }
  void line(Vec from, Vec to, float radius, Colour colour) const {
    scene_.pen.line(centre_ + turn(from), centre_ + turn(to), radius, colour);
  }
  void dots(Dots picture, Colour colour, Vec place = {}, float width = 1) const {
    picture.up = up_;
    drawDots(scene_.pen, picture, centre_ + turn(place), width, colour);
  }
  void shadow() const {
    if (scene_.hasDetail) put(Shape::disc, {0, 0.42F}, {0, 0.08F}, 0.34F, scene_.palette.shadow);
  }

  // Calls draw(swell, colour) for an outline, swollen by that much, and then for the inside.
  template <class Draw>
  void rimmed(Colour colour, Draw draw) const {
    const Colour inside = scene_.palette.legible(colour, scene_.hasRims);
    draw(0.045F, scene_.hasRims ? rimOf(inside) : inside);
    if (scene_.hasRims) draw(0.F, inside);
  }

 private:
  Vec turn(Vec place) const { return up_.toTheRight() * place.x - up_ * place.y; }

  const Scene& scene_;
  Vec centre_;
  Vec up_;
};

// With any that the rules have taken, but that a head is still on its way to.
template <class Draw>
void forEachPiece(const Scene& scene, const PieceKind& kind, Draw draw) {
  for (const Piece& piece : scene.board().pieces()) {
    if (piece.kind == &kind) draw(piece);
  }
  for (Seat seat = 0; seat < scene.board().seats(); ++seat) {
    const Progress& progress = scene.game.progress(seat);
    if (progress.last.tookPiece && progress.taken.kind == &kind && scene.isHeadOnItsWay(seat))
      draw(progress.taken);
  }
}

}  // namespace snake
