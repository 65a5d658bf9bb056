#include "view/head_art.h"

#include "app/cue.h"
#include "view/spine.h"

namespace snake {
namespace {

constexpr std::array sides{-1.F, 1.F};

class Face {
 public:
  Face(const Scene& scene, const HeadPose& pose, Vec centre, float size)
      : scene_(scene),
        palette_(scene.palette),
        pen_(scene.pen),
        pose_(pose),
        centre_(centre + pose.offset),
        size_(size * pose.size) {}

  void drawShadow() const { drawSkull(centre_ + shadowOffset, rimWidth, palette_.shadow); }
  void drawRim() const { drawSkull(centre_, rimWidth, rimOf(scene_.skin.head())); }

  void draw() const {
    if (pen_.isBlocky()) {
      pen_.disc(centre_, 0.46F * size_, scene_.skin.head());
      for (const float side : sides) drawBlockyEye(side);
      if (pose_.mood == Mood::happy) pen_.stamp(Shape::dome, at(0.12F), by(0.24F), palette_.eye);
    } else {
      if (scene_.hasDetail && pose_.tongue > 0) drawTongue();
      drawSkull(centre_, 0, scene_.skin.head());
      if (scene_.hasDetail) drawMouth();
      for (const float side : sides) drawEye(side);
      if (pose_.mood == Mood::wincing && scene_.hasDetail) drawSweat();
    }
  }

 private:
  Vec by(float ahead, float right = 0) const {
    return (pose_.facing * ahead + pose_.facing.toTheRight() * right) * size_;
  }
  Vec at(float ahead, float right = 0) const { return centre_ + by(ahead, right); }
  Vec eyeOffset(float side) const { return by(-0.04F, side * 0.23F); }

  // How far the head still is from food that the rules have already given it: from 1 to 0.
  float gapToMeal() const {
    const bool isOnItsWay = scene_.last().ate && scene_.headLag() > 0;
    return isOnItsWay ? clamp01(1 - scene_.slide / static_cast<float>(contactSlide)) : 0;
  }

  // The way to the nearest food that the player can see too; else straight ahead, and far.
  Vec towardsFood() const {
    if (gapToMeal() > 0) return pose_.facing;
    Vec nearest = pose_.facing * 1000;
    for (const Food& food : scene_.board().food()) {
      if (scene_.game.isHidden(food.cell)) continue;
      const Vec offset = scene_.positionOf(food.cell) - centre_;
      if (offset.length() < nearest.length()) nearest = offset;
    }
    return nearest;
  }

  void drawSkull(Vec centre, float extra, Colour colour) const {
    pen_.disc(centre + by(-0.02F), (0.42F + extra) * size_, colour);
    pen_.oval(centre + by(0.14F), by(0.35F + extra), (0.37F + extra) * size_, colour);
    for (const float side : sides)
      pen_.disc(centre + eyeOffset(side), (0.235F + extra) * size_, colour);
  }

  void drawTongue() const {
    const float reach = 0.45F + 0.28F * pose_.tongue;
    pen_.line(at(0.3F), at(reach), 0.035F, palette_.alarm);
    for (const float side : sides)
      pen_.line(at(reach), at(reach + 0.11F, side * 0.07F), 0.028F, palette_.alarm);
  }

  void drawOpenMouth(float open) const {
    constexpr Colour tongue = rgb(0xff7d8a);
    pen_.stamp(Shape::dome, at(0.2F), by(0.25F * open), 0.25F * easeOut(open) * size_,
               palette_.pupil);
    pen_.oval(at(0.2F + 0.17F * open), by(0.065F * open), 0.12F * open * size_, tongue);
  }

  void drawMouth() const {
    const Vec food = towardsFood();
    const bool isAhead = (food.unit() - pose_.facing).length() < 0.5F;
    const float open = isAhead && scene_.isMoving ? clamp01((2.6F - food.length()) / 1.4F) : 0;
    if (pose_.mood == Mood::dazed) {
      pen_.oval(at(0.31F), by(0.09F), 0.12F * size_, palette_.pupil);
    } else if (pose_.mood == Mood::wincing) {
      pen_.stamp(Shape::block, at(0.31F), by(0.075F), 0.19F * size_, palette_.pupil);
      pen_.stamp(Shape::block, at(0.31F), by(0.045F), 0.16F * size_, palette_.eye);
    } else if (pose_.mood == Mood::happy || open > 0.3F) {
      drawOpenMouth(pose_.mood == Mood::happy ? 1 : open);
    } else {
      pen_.stamp(Shape::arc, at(0.3F), by(0.1F), 0.15F * size_, palette_.pupil.faded(0.75F));
    }
  }

  void drawCross(Vec centre, Colour colour) const {
    const float weight = 0.035F * size_;
    for (const float side : sides) {
      const Vec arm = by(0.095F, side * 0.095F);
      pen_.line(centre - arm, centre + arm, weight, colour);
    }
  }

  void drawEye(float side) const {
    const Vec eye = centre_ + eyeOffset(side);
    if (pose_.mood == Mood::blinking) {
      pen_.stamp(Shape::arc, eye, by(0.13F), 0.17F * size_, palette_.pupil);
      return;
    }
    pen_.disc(eye, 0.195F * size_, palette_.eye);
    if (pose_.mood == Mood::dazed) {
      drawCross(eye, palette_.pupil);
    } else if (pose_.mood == Mood::wincing) {
      pen_.stamp(Shape::chevron, eye, by(0, -side * 0.18F), 0.14F * size_, palette_.pupil);
    } else if (pose_.mood == Mood::happy) {
      pen_.stamp(Shape::arc, eye, by(-0.14F), palette_.pupil);
    } else {
      const Vec gaze = (towardsFood().unit() + pose_.facing * 0.6F + pose_.glance * 4).unit();
      const Vec pupil = eye + gaze * (0.065F * size_);
      pen_.disc(pupil, 0.115F * size_, palette_.pupil);
      if (scene_.hasDetail)
        pen_.disc(pupil - Vec{0.04F, 0.04F} * size_, 0.04F * size_, palette_.eye);
    }
  }

  void drawBlockyEye(float side) const {
    const Vec eye = at(0.16F, side * 0.22F);
    const Colour colour = scene_.hasDetail || palette_.isOneInk ? palette_.eye : palette_.pupil;
    if (pose_.mood == Mood::happy) {
      pen_.stamp(Shape::arc, eye - by(0.28F), by(-0.15F), palette_.eye);
    } else if (!scene_.hasDetail || pose_.mood == Mood::calm) {
      pen_.disc(eye, 0.11F * size_, colour);
    } else if (pose_.mood == Mood::dazed) {
      drawCross(eye, colour);
    } else {
      pen_.line(eye - by(0, 0.09F), eye + by(0, 0.09F), 0.035F * size_, colour);
    }
  }

  void drawSweat() const {
    const Vec drop = centre_ + Vec{0.5F, -0.52F} * size_;
    for (const auto& [radius, colour] : {std::pair{0.13F, rgb(0x1d6fb8)}, {0.095F, rgb(0xbfeaff)}})
      pen_.stroke({drop - Vec{0.05F, 0.17F}, radius - 0.085F, colour}, {drop, radius, colour});
  }

  const Scene& scene_;
  const Palette& palette_;
  const Pen& pen_;
  HeadPose pose_;
  Vec centre_;
  float size_;
};

// On its way through an edge or a portal, the head shows on both sides.
void drawFaces(const Scene& scene, const HeadPose& pose, void (Face::*draw)() const) {
  const Spine spine(scene);
  const float lag = spine.front();
  const Spine::Joint joint = lag > 0 ? spine.jointBefore(1) : Spine::Joint::plain;
  const auto face = [&](Vec centre, float size) { (Face(scene, pose, centre, size).*draw)(); };
  if (joint == Spine::Joint::jump) {
    face(spine.squarelyFrom(1, lag), lag);
    face(spine.squarelyFrom(0, lag / 2), easeOut(1 - lag));
    return;
  }
  if (joint == Spine::Joint::wrapped) face(spine.squarelyFrom(1, lag), 1);
  face(spine.squarelyFrom(0, lag), 1);
}

}  // namespace

void drawHeadShadow(const Scene& scene, const HeadPose& pose) {
  drawFaces(scene, pose, &Face::drawShadow);
}

void drawHeadRim(const Scene& scene, const HeadPose& pose) {
  if (scene.hasRims) drawFaces(scene, pose, &Face::drawRim);
}

void drawHead(const Scene& scene, const HeadPose& pose) { drawFaces(scene, pose, &Face::draw); }

}  // namespace snake
