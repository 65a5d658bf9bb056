#include "view/food_art.h"

namespace snake {
namespace {

void drawPixelFruit(const Scene& scene, Vec centre, float size) {
  const auto part = [&](Vec from, Vec to, Colour colour) {
    scene.pen.fill({centre + from * size, centre + to * size}, colour);
  };
  part({-0.4F, -0.15F}, {0.4F, 0.25F}, scene.palette.food);
  part({-0.27F, -0.27F}, {0.27F, 0.4F}, scene.palette.food);
  part({0, -0.47F}, {0.16F, -0.27F}, scene.palette.leaf);
  if (scene.hasDetail) part({-0.25F, -0.12F}, {-0.11F, 0.04F}, scene.palette.eye);
}

void drawApple(const Scene& scene, Vec centre, float size) {
  const Palette& palette = scene.palette;
  const auto oval = [&](Vec at, Vec axis, float width, Colour colour) {
    scene.pen.oval(centre + at * size, axis * size, width * size, colour);
  };
  if (scene.hasDetail) oval({0, 0.38F}, {0.33F, 0}, 0.1F, palette.shadow);
  oval({-0.11F, 0.07F}, {0.05F, 0.35F}, 0.28F, palette.food);
  oval({0.11F, 0.07F}, {-0.05F, 0.35F}, 0.28F, palette.food);
  oval({0.17F, -0.37F}, {0.16F, -0.07F}, 0.085F, palette.leaf);
  if (!scene.hasDetail) return;
  scene.pen.line(centre + Vec{0, -0.22F} * size, centre + Vec{-0.04F, -0.41F} * size, 0.03F * size,
                 rgb(0x8a5a33));
  oval({-0.2F, -0.04F}, {-0.04F, 0.1F}, 0.055F, palette.eye.faded(0.6F));
}

void drawFruit(const Scene& scene, bool isInPiece, Vec centre, float size) {
  if (isInPiece) size *= 0.62F;
  if (scene.pen.isBlocky()) {
    drawPixelFruit(scene, centre, size);
  } else {
    drawApple(scene, centre, size);
  }
}

}  // namespace

void drawFood(const Scene& scene, bool isBlinkedOff) {
  const World& world = scene.game.world();
  // One tiny cell is easy to miss on a huge board.
  const bool needsHalo = static_cast<float>(scene.layout.cellPx) < 9 * scene.layout.pixelRatio;
  constexpr float growMs = 140;
  const float grown = std::max(
      scene.slide, clamp01(scene.slide * static_cast<float>(scene.game.intervalMs()) / growMs));

  for (const Food& food : scene.board().food()) {
    const Vec centre = scene.positionOf(food.cell);
    const bool isNew = world.someoneAte() && food.number + 1 == world.foodServed;
    if (needsHalo) scene.pen.disc(centre, 1.3F, scene.palette.food.faded(0.22F));
    if (isBlinkedOff) {
      scene.pen.ring(centre, 0.3F, scene.palette.food.faded(0.55F));
    } else {
      drawFruit(scene, scene.board().hasPiece(food.cell), centre,
                isNew ? mix(0.4F, 1, grown) + 0.3F * hump(grown) : 1);
    }
  }
  // The rules have taken the food, but the head is still on its way to it.
  if (scene.last().ate && scene.headLag() > 0) {
    drawFruit(scene, scene.last().metPiece, scene.layout.centreOf(scene.progress().meal.cell),
              easeOut(scene.headLag()));
  }
}

}  // namespace snake
