// Where a run begins.
#pragma once

#include <cstdint>
#include <optional>

#include "board/level.h"
#include "content/settings.h"

namespace snake {

int startLength(Start start);

constexpr bool isRandom(Start start) {
  return start == Start::random || start == Start::anywhere || start == Start::single;
}

// The nearest place to the wanted one that has a clear way ahead, if there is one. In a cramped
// maze it may face another way, or have only one cell ahead.
std::optional<Pose> nearestClearPose(const Grid& grid, const std::vector<Point>& walls,
                                     const Pose& wanted);

// Among walls, it is the nearest place that has a clear way ahead, if there is one.
std::optional<Pose> startPose(const Grid& grid, const std::vector<Point>& walls, Start start,
                              std::uint32_t seed);

}  // namespace snake
