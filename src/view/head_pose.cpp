#include "view/head_pose.h"

#include "view/spine.h"

namespace snake {
namespace {

// Clockwise; a reversal counts as none.
float quartersBetween(Direction from, Direction to) {
  if (to == turned(from, 1)) return 1;
  return to == turned(from, -1) ? -1 : 0;
}

}  // namespace

HeadPose poseOf(const Scene& scene, Direction wanted) {
  const Layout& layout = scene.layout;
  if (scene.game.hasCrashed(scene.seat) || scene.death() != nullptr) {
    const Vec facing = layout.along(scene.crashHeading());
    return {.facing = facing, .offset = facing * -0.1F, .mood = Mood::dazed};
  }
  const Mood mood = scene.progress().end == End::won ? Mood::happy : Mood::calm;
  if (scene.pen.isBlocky()) return {.facing = layout.along(wanted), .mood = mood};

  const Direction heading = scene.snake().heading();
  const float coming = quartersBetween(heading, wanted);
  const float made =
      scene.headLag() > 0 ? quartersBetween(opposite(Spine(scene).segment(1).back), heading) : 0;
  const float quarters = coming * mix(0.34F, 0.5F, scene.slide) -
                         made * 0.5F * (1 - easeOut(clamp01(scene.slide / 0.7F)));
  return {.facing = layout.along(heading).turnedBy(quarters / 4),
          .glance = coming == 0 ? Vec{} : layout.along(wanted),
          .mood = mood};
}

bool hadNearMiss(const Scene& scene) {
  constexpr float winceMs = 340;
  const Game& game = scene.game;
  // Step by step, a fatal press is only refused.
  if (!scene.last().headMoved || scene.last().landed || game.rules().speed == stepByStep)
    return false;
  const Spine spine(scene);
  const Board& board = scene.board();
  const int stepsMade = game.match() != nullptr ? board.rings().steps : game.steps();
  // Any further back, and the snake itself could have filled the cell since.
  for (int index = 1; index <= std::min({2, stepsMade, scene.snake().length()}); ++index) {
    const float stepsAgo = static_cast<float>(index - 1) + scene.slide;
    const Segment corner = spine.segment(index);
    if (stepsAgo * static_cast<float>(game.intervalMs()) > winceMs) break;
    if (Spine::isStraight(corner)) continue;
    const Direction onward = opposite(corner.back);
    const Point missed = board.grid().next(corner.cell, onward);
    if (!board.canEnter(missed, onward)) return true;
    // Today's tail was in the way a step ago, unless the snake has grown and left it there.
    if (board.at(missed) == Tile::snake && scene.last().tailMoved) return true;
  }
  return false;
}

}  // namespace snake
