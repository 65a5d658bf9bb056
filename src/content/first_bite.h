// Picking a seed that makes a friendly start.
#pragma once

#include "content/deal.h"

namespace snake {

// The first deal, from this one's seed on, that has food straight ahead and room to turn after it.
Deal withFirstBiteAhead(Deal deal);

}  // namespace snake
