// A key's bow has the same shape and colour as the badge on its locks. On food, a lock is a cage.
#pragma once

#include <array>

#include "view/easel.h"

namespace snake {
namespace keys_art {

inline constexpr std::array badges{Shape::ring, Shape::diamond, Shape::heart, Shape::star,
                                   Shape::block};
inline constexpr std::array<std::string_view, 5> badgeDots{
    ".###. ..#.. ##.## #...# #####", "#...# .###. ##### .#.#. #####",
    "#...# ##### ##### ..#.. #####", "#...# .###. .###. .#.#. #####",
    ".###. ..#.. ..#.. #...# #####",
};
// A key without its bow, a padlock and a cage.
inline constexpr std::array<std::string_view, 11> partDots{
    "........... ...#####... ###########", "........... ..##...##.. #..#...#..#",
    "........... ..#.....#.. #.........#", "........... ########### #.........#",
    "........... ########### #.........#", ".....###### ########### #.........#",
    "........#.# ########### #.........#", "........#.# ########### #.........#",
    "........... ########### #.........#", "........... ########### #..#...#..#",
    "........... ########### ###########",
};
inline constexpr float dot = 1.F / partDots.size();

inline std::size_t markOf(const Piece& piece) { return static_cast<std::size_t>(piece.mark); }

inline void drawBadge(const Scene& scene, const Piece& piece, Vec place, float radius,
                      Colour colour) {
  const Easel easel(scene, piece.cell);
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(badgeDots, markOf(piece)), colour, place, 5 * dot);
    return;
  }
  const Shape shape = badges.at(markOf(piece));
  const bool isPointed = shape != Shape::ring && shape != Shape::block;
  easel.put(shape, place, isPointed ? 1.25F * radius : radius, colour);
  // One ring alone is too fine to see.
  if (shape == Shape::ring) easel.put(shape, place, 0.8F * radius, colour);
}

inline void drawKey(const Scene& scene, const Piece& key) {
  const Easel easel(scene, key.cell);
  const Colour colour = scene.palette.pairs.at(markOf(key));
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(partDots, 0), colour);
  } else {
    easel.put(Shape::glow, {}, 0.8F, colour.faded(0.3F));
    easel.line({-0.06F, 0}, {0.42F, 0}, 0.06F, colour);
    for (const float x : {0.24F, 0.42F}) easel.line({x, 0}, {x, 0.2F}, 0.055F, colour);
  }
  drawBadge(scene, key, {-3 * dot, 0}, 0.24F, colour);
}

inline void drawPadlock(const Scene& scene, const Piece& lock) {
  const Easel easel(scene, lock.cell);
  const Colour colour = scene.palette.pairs.at(markOf(lock));
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(partDots, 1), colour, {}, 1 - scene.pen.pixel());
  } else {
    for (const float radius : {0.32F, 0.26F}) easel.put(Shape::ring, {0, -0.17F}, radius, colour);
    easel.put(Shape::block, {0, 0.15F}, {0, 0.33F}, 0.46F, colour);
  }
  drawBadge(scene, lock, {0, 1.7F * dot}, 0.2F, scene.palette.field);
}

inline void drawCage(const Scene& scene, const Piece& lock) {
  const Easel easel(scene, lock.cell);
  const Colour colour = scene.palette.pairs.at(markOf(lock));
  const Vec corner{4 * dot, 4 * dot};
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(partDots, 2), colour);
    scene.pen.block(scene.positionOf(lock.cell) + corner, 3.5F * dot, scene.palette.field);
  } else {
    for (const float y : {-0.42F, 0.42F}) easel.line({-0.43F, y}, {0.43F, y}, 0.06F, colour);
    for (const float x : {-0.42F, -0.14F, 0.14F, 0.42F})
      easel.line({x, -0.42F}, {x, 0.42F}, 0.035F, colour);
    easel.put(Shape::disc, corner, 0.27F, scene.palette.field);
  }
  drawBadge(scene, lock, corner, 0.19F, colour);
}

}  // namespace keys_art

inline void drawUnder(const Scene& scene, const Keys& /*keys*/) {
  forEachPiece(scene, Keys::key, [&](const Piece& key) { keys_art::drawKey(scene, key); });
}

inline void drawOver(const Scene& scene, const Keys& /*keys*/) {
  forEachPiece(scene, Keys::lock, [&](const Piece& lock) {
    const bool holdsFood = scene.board().at(lock.cell) == Tile::food;
    (holdsFood ? keys_art::drawCage : keys_art::drawPadlock)(scene, lock);
  });
}

}  // namespace snake
