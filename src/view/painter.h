// Puts the art of one frame in order, from the ground up.
#pragma once

#include "app/frame.h"
#include "view/effects.h"
#include "view/layout.h"
#include "view/picture.h"

namespace snake {

// How a frame is to be drawn.
struct Style {
  Layout layout;
  Theme theme = Theme::light;
  bool isBlocky = false;
  bool hasDetail = true;
  bool hasShadows = true;
  bool isStill = false;  // motion is reduced
  bool isFoodBlinkedOff = false;
  bool areEyesShut = false;

  bool glides() const { return theme != Theme::lcd; }
};

void paint(Picture& picture, const Frame& frame, const Style& style, const Effects& effects);

}  // namespace snake
