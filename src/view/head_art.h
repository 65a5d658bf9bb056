// The snake's head and face.
#pragma once

#include "view/head_pose.h"

namespace snake {

void drawHeadShadow(const Scene& scene, const HeadPose& pose);
// It goes under the body, so that no line crosses the neck.
void drawHeadRim(const Scene& scene, const HeadPose& pose);
void drawHead(const Scene& scene, const HeadPose& pose);

}  // namespace snake
