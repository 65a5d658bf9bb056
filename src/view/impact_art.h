// Where a head has met something solid. Both go over the frame, which is often that thing.
#pragma once

#include "view/scene.h"

namespace snake {

// It stays until the next run, with or without motion.
void drawCrashMark(const Scene& scene);

// Rings whatever is in the way of a press that was refused.
void drawObstacle(const Scene& scene, Direction direction, float opacity);

}  // namespace snake
