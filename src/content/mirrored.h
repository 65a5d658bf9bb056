// The symmetric board that free play deals for the mirror. Each snake has a half to itself.
#pragma once

#include "board/level.h"
#include "content/settings.h"

namespace snake {

Level mirroredLevel(const Settings& settings);

}  // namespace snake
