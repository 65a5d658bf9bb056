// Games played up to a moment that is worth a picture.
#pragma once

#include "content/deal.h"

namespace snake {

// Whichever moment of a few greedy games has the most going on. It knows no twist by name.
Game liveliestMoment(const Settings& settings);

// A snake that has eaten this much, coiled on a board that only just holds it.
Game coiledAfter(int foodEaten);

// A snake that winds through the three cells by three from (1, 1), with its food well clear.
Game portrait();

}  // namespace snake
