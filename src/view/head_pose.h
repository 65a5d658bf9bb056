// Which way a head points, and what its face says.
#pragma once

#include <cstdint>

#include "view/scene.h"

namespace snake {

enum class Mood : std::uint8_t { calm, blinking, wincing, dazed, happy };

struct HeadPose {
  Vec facing;    // a unit vector
  Vec glance{};  // towards a turn that is coming, if one is
  Vec offset{};  // in cells, from where the spine puts it
  float size = 1;
  Mood mood = Mood::calm;
  float tongue = 0;  // from in, 0, to out, 1
};

// The head leans towards where it is wanted at once, is half round as it reaches the corner, and
// finishes the turn on its way out.
HeadPose poseOf(const Scene& scene, Direction wanted);

// Whether it has just turned away from a cell that would have killed it.
bool hadNearMiss(const Scene& scene);

}  // namespace snake
