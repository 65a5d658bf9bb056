// What only Versus draws: the ring that is about to close, and each snake's length.
#pragma once

#include "view/scene.h"

namespace snake {

void drawClosingRing(const Scene& scene);

// On its neck, since length decides a head-on. The single longest wears it in gold.
void drawLength(const Scene& scene);

}  // namespace snake
