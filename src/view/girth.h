// How thick a snake is along its length.
#pragma once

#include <span>

#include "view/spine.h"

namespace snake {

inline constexpr float swallowReachCells = 14;

class Girth {
 public:
  // Each swallow is how far it has gone down the body, in cells.
  Girth(const Spine& spine, std::span<const float> swallows)
      : swallows_(swallows),
        front_(spine.front()),
        back_(spine.back()),
        taper_(std::clamp(back_ - front_, 1.5F, 5.F)) {}

  float radiusAt(float place) const {
    float swelling = 0;
    for (const float travelled : swallows_) {
      const float bump = hump(clamp01((place - front_ - travelled) / (2 * swellingCells) + 0.5F));
      swelling = std::max(swelling, bump * bump * easeOut(1 - travelled / swallowReachCells));
    }
    return bodyRadius * mix(0.5F, 1, easeOut(clamp01((back_ - place) / taper_))) *
           (1 + 0.32F * swelling);
  }

  // Of the cell with that place in its middle.
  bool tapersIn(float place) const { return place + 0.5F > back_ - taper_; }
  bool swellsIn(float place) const {
    return place < swallowReachCells + 3 &&
           std::ranges::any_of(
               swallows_,
               [&](float travelled) {
                 return std::abs(place - front_ - travelled) < swellingCells + 0.5F;
               });
  }

 private:
  static constexpr float swellingCells = 1;  // each way

  std::span<const float> swallows_;
  float front_;
  float back_;
  float taper_;
};

}  // namespace snake
