// What flies out of a cell when something happens there. Each time runs from 0 to 1.
#pragma once

#include "app/cue.h"
#include "view/scene.h"

namespace snake {

void drawJuice(const Scene& scene, Point cell, float time);
// The reach is in cells.
void drawStarburst(const Scene& scene, Vec centre, float reach, Colour colour, float time);
void drawRipple(const Scene& scene, Point cell, float time);
// They keep out of the way of a head with that heading.
void drawPoints(const Scene& scene, const Cue& cue, Direction heading, float time);

}  // namespace snake
