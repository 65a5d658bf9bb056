#include "view/head_art.h"

#include "view/spine.h"

namespace snake {
namespace {

class Face {
 public:
  Face(const Scene& scene, const HeadPose& pose, Vec centre, float size)
      : scene_(scene),
        pen_(scene.pen),
        pose_(pose),
        centre_(centre + pose.facing * pose.lunge),
        size_(size) {}

  void draw() const {
    const Colour skin = scene_.palette.head;
    if (pen_.isBlocky()) {
      pen_.disc(centre_, 0.46F * size_, skin);
    } else {
      if (scene_.hasDetail && pose_.tongue > 0) drawTongue();
      pen_.oval(at(-0.02F, 0), pose_.facing * (0.44F * size_), 0.44F * size_, skin);
      pen_.oval(at(0.14F, 0), pose_.facing * (0.38F * size_), 0.35F * size_, skin);
      if (scene_.hasDetail) drawMouth();
    }
    for (const float side : {-1.F, 1.F}) drawEye(side);
  }

 private:
  Vec at(float ahead, float right) const {
    return centre_ + (pose_.facing * ahead + pose_.facing.toTheRight() * right) * size_;
  }

  // The way to the nearest food that the player can see too; else straight ahead, and far.
  Vec towardsFood() const {
    Vec nearest = pose_.facing * 1000;
    for (const Food& food : scene_.board().food()) {
      if (scene_.game.isHidden(food.cell)) continue;
      const Vec offset = scene_.positionOf(food.cell) - centre_;
      if (offset.length() < nearest.length()) nearest = offset;
    }
    return nearest;
  }

  void drawTongue() const {
    const float reach = 0.45F + 0.28F * pose_.tongue;
    pen_.line(at(0.3F, 0), at(reach, 0), 0.035F, scene_.palette.food);
    for (const float side : {-0.07F, 0.07F})
      pen_.line(at(reach, 0), at(reach + 0.11F, side), 0.028F, scene_.palette.food);
  }

  void drawMouth() const {
    const Vec food = towardsFood();
    const bool isAhead = (food.unit() - pose_.facing).length() < 0.5F;
    float open = isAhead && scene_.isMoving ? clamp01((2.4F - food.length()) / 1.4F) : 0;
    if (scene_.last().ate) open = scene_.headLag();
    if (open > 0.1F) {
      pen_.oval(at(0.34F, 0), pose_.facing * (0.14F * open * size_), 0.22F * easeOut(open) * size_,
                scene_.palette.pupil);
      return;
    }
    for (const float side : {-0.1F, 0.1F})
      pen_.disc(at(0.38F, side), 0.028F * size_, scene_.palette.pupil.faded(0.6F));
  }

  void drawEye(float side) const {
    const Palette& palette = scene_.palette;
    if (pen_.isBlocky()) {
      pen_.disc(at(0.18F, side * 0.22F), 0.11F * size_,
                scene_.hasDetail ? palette.eye : palette.pupil);
      return;
    }
    const Vec eye = at(0.02F, side * 0.23F);
    if (scene_.hasDetail) pen_.disc(eye, 0.235F * size_, palette.head);
    pen_.disc(eye, 0.18F * size_, palette.eye);
    if (scene_.game.hasCrashed(scene_.seat)) {
      for (const Vec arm : {Vec{0.08F, 0.08F}, Vec{0.08F, -0.08F}})
        pen_.line(eye - arm, eye + arm, 0.03F, palette.pupil);
      return;
    }
    const Vec pupil = eye + (towardsFood().unit() + pose_.facing * 1.2F).unit() * (0.06F * size_);
    pen_.disc(pupil, 0.105F * size_, palette.pupil);
    if (scene_.hasDetail)
      pen_.disc(pupil - Vec{0.035F, 0.035F} * size_, 0.035F * size_, palette.eye);
  }

  const Scene& scene_;
  const Pen& pen_;
  HeadPose pose_;
  Vec centre_;
  float size_;
};

}  // namespace

void drawHead(const Scene& scene, const HeadPose& pose) {
  const Spine spine(scene);
  const float lag = spine.front();
  const Spine::Joint joint =
      lag > 0 ? spine.jointBetween(spine.segment(0), spine.segment(1)) : Spine::Joint::plain;
  // On its way through an edge or a portal, the head shows on both sides.
  if (joint == Spine::Joint::jump) {
    Face(scene, pose, spine.positionFrom(1, lag), lag).draw();
    Face(scene, pose, spine.positionFrom(0, lag / 2), easeOut(1 - lag)).draw();
    return;
  }
  if (joint == Spine::Joint::wrapped) Face(scene, pose, spine.positionFrom(1, lag), 1).draw();
  Face(scene, pose, spine.positionFrom(0, lag), 1).draw();
}

}  // namespace snake
