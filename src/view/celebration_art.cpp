#include "view/celebration_art.h"

#include "view/burst_art.h"
#include "view/head_art.h"
#include "view/scatter.h"

namespace snake {
namespace {

Colour partyColour(const Scene& scene, int number) {
  return scene.palette.legible(rainbowAt(ratio(number, 8)), true);
}

void drawFireworks(const Scene& scene, float time) {
  constexpr std::array<Vec, 5> places{
      {{0.5F, 0.36F}, {0.22F, 0.24F}, {0.78F, 0.3F}, {0.3F, 0.66F}, {0.72F, 0.7F}}};
  const Vec size = scene.layout.size();
  int number = 0;
  for (const Vec place : places) {
    drawStarburst(scene, {size.x * place.x, size.y * place.y}, std::min(size.x, size.y) / 5,
                  partyColour(scene, 2 + 5 * number), (time - 0.04F - ratio(number, 11)) / 0.3F);
    ++number;
  }
}

void drawConfetti(const Scene& scene, float time) {
  constexpr int pieces = 90;
  const Vec size = scene.layout.size();
  const float flake = std::max(size.x, size.y) / 64 * easeOut(clamp01((1 - time) / 0.15F));
  Scatter scatter(1);
  for (int piece = 0; piece < pieces; ++piece) {
    const float flight = std::max(0.F, time - scatter.between(0, 0.12F));
    // The air soon stops a piece, and then it flutters down.
    const float thrown = easeOut(easeOut(clamp01(flight / 0.4F)));
    const float across = scatter.between(0.03F, 0.75F) * thrown - 0.03F;
    const float height = scatter.between(0.4F, 1.12F) * thrown - 0.9F * flight * flight;
    const Vec spin = Vec::atTurns(scatter.between(0, 1) + scatter.between(-4, 4) * time);
    const Vec centre{size.x * (piece % 2 == 0 ? across : 1 - across) + spin.x * flake,
                     size.y * (1 - height)};
    const float width = flake * (0.45F + 0.2F * spin.y);
    // The pale edge keeps a piece in sight on a snake of its own colour.
    scene.pen.stamp(Shape::block, centre, spin * (flake * 1.2F), width + flake / 5,
                    scene.palette.eye);
    scene.pen.stamp(Shape::block, centre, spin * flake, width, partyColour(scene, piece / 2));
  }
}

void drawCrown(const Scene& scene, Vec brow, Vec up) {
  const Palette& palette = scene.palette;
  const float size = up.length();
  const auto at = [&](float above, float right) {
    return brow + up * above + up.toTheRight() * right;
  };
  const auto layer = [&](float extra, Colour colour) {
    for (const float spike : {-1.F, 1.F, 0.F}) {
      const Vec tip = at(spike == 0 ? 0.5F : 0.4F, spike * 0.33F);
      scene.pen.bar({at(0, spike * 0.15F), (0.15F + extra) * size, colour},
                    {tip, (0.02F + extra) * size, colour});
      scene.pen.disc(tip, (0.065F + extra) * size, colour);
    }
    scene.pen.line(at(0, -0.23F), at(0, 0.23F), (0.075F + extra) * size, colour);
  };
  layer(0.05F, palette.isOneInk ? palette.field : rimOf(gold));
  layer(0, palette.isOneInk ? palette.mark : gold);
  scene.pen.stamp(Shape::diamond, at(0.1F, 0), up * 0.09F,
                  palette.isOneInk ? palette.field : palette.alarm);
}

}  // namespace

void drawChampion(const Scene& scene, float time) {
  const float risen = spring(clamp01(time / 0.14F));
  const float size = mix(1, std::max(1.7F, scene.cssPixels(30)), risen);
  const Vec head = scene.headPosition();
  const Vec limit = scene.layout.size() - Vec{0.5F, 0.5F} * size;
  const Vec inView{std::max(0.5F * size, std::min(head.x, limit.x)),
                   std::max(size, std::min(head.y, limit.y))};
  const float sway = scene.pen.isBlocky() ? 0 : 0.04F * std::sin(5 * fullTurn * time) * (1 - time);
  const HeadPose pose{.facing = Vec{0, 1}.turnedBy(sway),
                      .offset = (inView - head) * clamp01(risen),
                      .size = size,
                      .mood = Mood::happy};
  const Vec centre = head + pose.offset;
  // It is large enough for a whole face on any board.
  Scene closeUp = scene;
  closeUp.hasDetail = true;
  if (scene.hasRims) scene.pen.line(head, centre, bodyRadius, rimOf(scene.skin.head()));
  scene.pen.line(head, centre, bodyRadius - rimWidth, scene.skin.head());
  if (!scene.hasRims) scene.pen.disc(centre, 0.53F * size, scene.palette.field);
  drawHeadRim(closeUp, pose);
  drawHead(closeUp, pose);
  drawCrown(scene, centre - pose.facing * (0.38F * size), pose.facing * (-size * risen));
}

Skin cheering(const Scene& scene, float time) {
  Skin skin = scene.skin;
  const float strength = clamp01(std::min(time / 0.08F, (1 - time) / 0.2F));
  float turns = -2.5F * time;
  for (Colour& stop : skin.stops) {
    stop = mix(stop, scene.palette.legible(rainbowAt(turns), scene.hasRims), strength);
    turns += 0.125F;
  }
  return skin;
}

void drawCelebration(const Scene& scene, float time) {
  drawConfetti(scene, time);
  drawFireworks(scene, time);
}

}  // namespace snake
