// Putting snakes on a sketch, and keeping them whole as it changes.
#pragma once

#include "content/sketch.h"

namespace snake {

// A drag goes from the tail to the head. A tap moves the snake there, or turns it if it is there.
void placeSnake(Sketch& sketch, Point from, Point to);
// It faces as the rules say, so it only has a place.
void placeTwin(Sketch& sketch, Point head);

// Whatever has been cut off from a head.
void rubOutStrayBody(Sketch& sketch);

}  // namespace snake
