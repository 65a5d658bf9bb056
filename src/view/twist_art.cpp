#include "view/twist_art.h"

#include "view/twists/arrows_art.h"
#include "view/twists/bonus_art.h"
#include "view/twists/bricks_art.h"
#include "view/twists/crates_art.h"
#include "view/twists/drift_art.h"
#include "view/twists/flip_art.h"
#include "view/twists/fog_art.h"
#include "view/twists/golden_art.h"
#include "view/twists/keys_art.h"
#include "view/twists/mirror_art.h"
#include "view/twists/portals_art.h"
#include "view/twists/shells_art.h"
#include "view/twists/switches_art.h"
#include "view/twists/toadstools_art.h"
#include "view/twists/zen_art.h"

namespace snake {
namespace {

// A twist's art overloads either or both.
void drawUnder(const Scene& /*scene*/, const Twist& /*twist*/) {}
void drawOver(const Scene& /*scene*/, const Twist& /*twist*/) {}

}  // namespace

void drawTwistsUnderFood(const Scene& scene) {
  scene.game.forEachTwist([&](const auto& twist) { drawUnder(scene, twist); });
}

void drawTwistsOverSnake(const Scene& scene) {
  scene.game.forEachTwist([&](const auto& twist) { drawOver(scene, twist); });
}

}  // namespace snake
