#include "view/painter.h"

#include "app/versus/moments.h"
#include "view/body_art.h"
#include "view/burrow_art.h"
#include "view/burst_art.h"
#include "view/celebration_art.h"
#include "view/drafting_art.h"
#include "view/food_art.h"
#include "view/girth.h"
#include "view/ground_art.h"
#include "view/guide_art.h"
#include "view/head_art.h"
#include "view/impact_art.h"
#include "view/twist_art.h"
#include "view/versus_art.h"
#include "view/world_ground.h"

namespace snake {
namespace {

float tongueAt(double timeMs) {
  constexpr double everyMs = 3200;
  constexpr double flickMs = 360;
  return hump(clamp01(static_cast<float>((std::fmod(timeMs, everyMs) - 1000) / flickMs)));
}

class Painter {
 public:
  Painter(Picture& picture, const Frame& frame, const Style& style, const Effects& effects)
      : frame_(frame),
        style_(style),
        effects_(effects),
        palette_(paletteFor(style.theme, frame.level)),
        steadyPen_(picture, style.layout, style.isBlocky),
        scene_(sceneOf(frame.game, frame.slide, frame.look, style.hasDetail && !style.isBlocky)) {}

  void paint() const {
    drawGhost();
    forEachSeat(&Painter::drawFading);
    drawField(scene_);
    drawClosingRing(scene_);
    if (style_.hasShadows && scene_.hasRims) forEachSnake(&Painter::drawShadow);
    drawWalls(scene_);
    if (frame_.drafting) drawAnswer(scene_, *frame_.drafting);
    drawBurrow(scene_);
    drawHint(scene_, frame_.hint);
    drawTwistsUnderFood(scene_);
    drawFood(scene_, style_.isFoodBlinkedOff);
    forEachEffect(&Painter::drawUnderSnakes);
    forEachSnake(&Painter::drawSnake);
    drawTwistsOverSnake(scene_);
    drawWarning(scene_, frame_.warningLeft);
    Scene steady = scene_;
    steady.pen = steadyPen_;
    drawFrame(steady, frame_.preferences.showsNumbers);
    if (frame_.drafting) drawDraftingAids(scene_, *frame_.drafting);
    frame_.game.match() != nullptr ? finishMatch() : finishSolo();
  }

 private:
  void finishSolo() const {
    forEachSnake(&Painter::drawImpact);
    forEachEffect(&Painter::drawOverAll);
    constexpr float bestOfTheCelebration = 0.26F;
    if (style_.isStill && frame_.game.end() == End::won)
      drawCelebration(scene_, bestOfTheCelebration);
    forEachSnake(&Painter::drawWinner);
  }

  // The winner must not hide the crash that it won by.
  void finishMatch() const {
    forEachSnake(&Painter::drawBadge);
    forEachSnake(&Painter::drawWinner);
    forEachSeat(&Painter::drawImpact);
    forEachEffect(&Painter::drawOverAll);
  }

  Scene sceneOf(const Game& game, float slide, const Look& look, bool hasRims) const {
    const float crash = std::min(timeOf(CueKind::crash), timeOf(CueKind::closed));
    return {.game = game,
            .isMoving = frame_.phase == Phase::playing,
            .slide = style_.glides() ? slide : 1,
            .layout = style_.layout,
            .palette = palette_,
            .pen = steadyPen_.shiftedBy(Vec::atTurns(3.5F * crash) * (0.1F * (1 - crash))),
            .hasDetail = style_.hasDetail,
            .hasRims = hasRims,
            .harvest = harvestOf(look, palette_, hasRims),
            .skin = skinOf(look, palette_, hasRims)};
  }

  // It is 1, as at its end, when there is no such effect.
  float timeOf(CueKind kind) const {
    const Effect* effect = effects_.latest(kind);
    return effect != nullptr ? effect->time() : 1;
  }

  void forEachEffect(void (Painter::*draw)(const Effect&) const) const {
    for (const Effect& effect : effects_.all()) {
      if (effect.ageMs >= 0) (this->*draw)(effect);
    }
  }

  // From 0 to 1, for a snake that is out of a match. The crash that ends a round stays as it is.
  static float fadingOf(const Scene& scene) {
    const Death* death = scene.death();
    if (death == nullptr ||
        (scene.game.match()->isRoundOver() && death->step == scene.game.steps()))
      return 0;
    if (scene.game.match()->isRoundOver()) return 1;
    const float sinceStepMs = scene.slide * static_cast<float>(scene.game.intervalMs());
    return clamp01((1 + static_cast<float>(msSince(*death, scene.game)) + sinceStepMs) /
                   fallenLingerMs);
  }

  // The player's is last, and so on top.
  void forEachSeat(void (Painter::*draw)(const Scene&) const, float mostFading = 0.99F) const {
    const Seat seats = scene_.board().seats();
    for (Seat look = seats; look-- > 0;) {
      Scene own = scene_;
      own.seat = (frame_.ownSeat + look) % seats;
      if (own.snake().length() == 0 || fadingOf(own) > mostFading) continue;
      if (look != 0) own.skin = skinOf(lookOfSeat(frame_.look, look), palette_, own.hasRims);
      if (own.progress().end == End::won) own.skin = cheering(own, timeOf(CueKind::win));
      (this->*draw)(own);
    }
  }

  void forEachSnake(void (Painter::*draw)(const Scene&) const) const { forEachSeat(draw, 0); }

  const Effect* bumpOf(const Scene& scene) const {
    return scene.seat == 0 ? effects_.latest(CueKind::bump) : nullptr;
  }

  HeadPose poseIn(const Scene& scene) const {
    HeadPose pose = poseOf(scene, frame_.facing[scene.seat]);
    if (pose.mood == Mood::dazed)
      pose.offset = pose.offset + pose.facing * (0.3F * hump(easeOut(timeOf(CueKind::crash))));
    if (pose.mood != Mood::calm || style_.isStill) return pose;

    if (style_.areEyesShut) pose.mood = Mood::blinking;
    if (scene.isMoving) {
      pose.tongue = tongueAt(frame_.timeMs + 700 * static_cast<double>(scene.seat));
      if (hadNearMiss(scene)) pose.mood = Mood::wincing;
    }
    if (const Effect* bump = bumpOf(scene)) {
      const Vec way = scene.layout.along(bump->cue.direction);
      const float push = hump(easeOut(clamp01(0.1F + bump->time() / 0.45F)));
      pose.offset = way * (0.16F * push);
      if (!style_.isBlocky) pose.facing = (pose.facing + way * (0.8F * push)).unit();
      if (push > 0) pose.mood = Mood::wincing;
    }
    return pose;
  }

  void drawShadow(const Scene& scene) const {
    drawBodyShadow(scene);
    drawHeadShadow(scene, poseIn(scene));
  }

  void drawSnake(const Scene& scene) const {
    std::array<float, Effects::most> travelled{};
    std::size_t count = 0;
    for (const Effect& effect : effects_.all()) {
      if (effect.cue.kind == CueKind::eat && effect.seat == scene.seat && effect.ageMs >= 0)
        travelled[count++] = effect.time() * swallowReachCells;
    }
    const std::span swallows = std::span(travelled).first(style_.isBlocky ? 0 : count);
    const HeadPose pose = poseIn(scene);

    const bool isChampion = pose.mood == Mood::happy;  // whose head comes last of all
    if (!isChampion || !scene.game.isOver()) drawHeadRim(scene, pose);
    drawBody(scene, swallows);
    if (!isChampion) drawHead(scene, pose);
  }

  // The face goes over the mark.
  void drawImpact(const Scene& scene) const {
    const Effect* bump = bumpOf(scene);
    if (fadingOf(scene) > 0) {
      if (fadingOf(scene) < 0.5F) drawCrashMark(scene);
      return;
    }
    if (scene.death() != nullptr || (scene.game.hasCrashed(scene.seat) && scene.last().blocked)) {
      drawCrashMark(scene);
    } else if (bump != nullptr) {
      drawObstacle(scene, bump->cue.direction, style_.isStill ? 1 : 3 * (1 - bump->time()));
    } else {
      return;
    }
    drawHead(scene, poseIn(scene));
  }

  void drawWinner(const Scene& scene) const {
    if (scene.progress().end != End::won) return;
    if (scene.game.isOver()) {
      drawChampion(scene, timeOf(CueKind::win));
    } else {
      drawHead(scene, poseIn(scene));
    }
  }

  void drawBadge(const Scene& scene) const {
    if (!frame_.game.isOver() || scene.death() != nullptr) drawLength(scene);
  }

  // Like the ghost, it is plainly not in anyone's way.
  void drawFading(const Scene& scene) const {
    if (fadingOf(scene) == 0) return;
    Scene pale = scene;
    pale.pen = scene.pen.washedInto(palette_.field, mix(0.5F, 1, fadingOf(scene)));
    drawBody(pale, {});
    drawHead(pale, poseOf(pale, pale.crashHeading()));
  }

  // It is opaque and pale, and the field's tint goes over it, so it seems evenly see-through.
  void drawGhost() const {
    if (!frame_.ghost) return;
    const auto& [game, slide, look] = *frame_.ghost;
    Scene ghost = sceneOf(game, slide, look, false);
    ghost.pen = ghost.pen.washedInto(palette_.field, game.isOver() ? 0.76F : 0.62F);
    drawBody(ghost, {});
    drawHead(ghost, poseOf(ghost, game.heading()));
  }

  void drawUnderSnakes(const Effect& effect) const {
    const Cue& cue = effect.cue;
    if (cue.kind == CueKind::twist) drawRipple(scene_, cue.cell, effect.time());
    if (cue.kind == CueKind::eat) drawJuice(scene_, cue.cell, 2 * effect.time());
    if (cue.kind == CueKind::prize || cue.kind == CueKind::best || cue.kind == CueKind::round) {
      drawStarburst(scene_, scene_.layout.centreOf(cue.cell), 2, palette_.legible(gold, true),
                    effect.time());
    }
  }

  void drawOverAll(const Effect& effect) const {
    const Cue& cue = effect.cue;
    if (cue.kind == CueKind::eat || cue.kind == CueKind::prize)
      drawPoints(scene_, cue, effect.heading, effect.time() / 0.8F);
    if (cue.kind == CueKind::win) drawCelebration(scene_, effect.time());
  }

  const Frame& frame_;
  const Style& style_;
  const Effects& effects_;
  Palette palette_;
  Pen steadyPen_;  // a crash does not shake it
  Scene scene_;
};

}  // namespace

void paint(Picture& picture, const Frame& frame, const Style& style, const Effects& effects) {
  picture.clear(paletteFor(style.theme, frame.level).field);
  Painter(picture, frame, style, effects).paint();
}

}  // namespace snake
