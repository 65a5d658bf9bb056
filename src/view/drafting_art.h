// The Workshop's marks on a drawing.
#pragma once

#include "app/frame.h"
#include "view/scene.h"

namespace snake {

// The tour or the solution, and where the trouble is. It goes under whatever is drawn.
void drawAnswer(const Scene& scene, const Frame::Drafting& drafting);
// The axes of symmetry, the cursor and the scroll bars.
void drawDraftingAids(const Scene& scene, const Frame::Drafting& drafting);

}  // namespace snake
