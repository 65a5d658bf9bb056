// The snake's head and face.
#pragma once

#include "view/scene.h"

namespace snake {

struct HeadPose {
  Vec facing;        // a unit vector
  float lunge = 0;   // in cells, into whatever it has hit
  float tongue = 0;  // from in, 0, to out, 1
};

void drawHead(const Scene& scene, const HeadPose& pose);

}  // namespace snake
