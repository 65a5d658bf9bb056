#include "view/food_art.h"

#include "view/fruit_art.h"

namespace snake {
namespace {

float sizeOfFruit(bool isInPiece) { return isInPiece ? sizeOfFruitInPiece : 1; }

// The rules have taken it, but the head is still on its way.
void drawMealOf(Scene scene, Seat seat) {
  scene.seat = seat;
  if (!scene.last().ate || !scene.isHeadOnItsWay(seat)) return;
  drawFruit(scene, scene.layout.centreOf(scene.progress().meal.cell),
            sizeOfFruit(scene.last().metPiece));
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
    if (!scene.layout.shows(food.cell)) continue;
    const Vec centre = scene.positionOf(food.cell);
    const bool isNew = world.someoneAte() && food.number + 1 == world.foodServed;
    if (needsHalo) scene.pen.disc(centre, 1.3F, scene.harvest.flat.faded(0.22F));
    if (isBlinkedOff) {
      scene.pen.ring(centre, 0.3F, scene.harvest.flat.faded(0.55F));
    } else {
      drawFruit(scene, centre,
                sizeOfFruit(scene.board().hasPiece(food.cell)) *
                    (isNew ? mix(0.4F, 1, spring(grown)) : 1));
    }
  }
  for (Seat seat = 0; seat < scene.board().seats(); ++seat) drawMealOf(scene, seat);
}

}  // namespace snake
