// Numbers that look random but come alike on every frame, so that a particle needs no memory.
#pragma once

#include "rules/random.h"
#include "view/geometry.h"

namespace snake {

class Scatter {
 public:
  explicit Scatter(int seed) : random_(static_cast<std::uint32_t>(seed)) {}

  float between(float least, float most) {
    return mix(least, most, ratio(random_.below(1000), 1000));
  }

 private:
  Random random_;
};

}  // namespace snake
