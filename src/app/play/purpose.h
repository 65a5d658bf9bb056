// What a run is for, which decides the board that Restart deals.
#pragma once

#include <memory>
#include <variant>

#include "app/play/ghost.h"

namespace snake {

struct Free {};
struct Daily {};
struct Race {
  std::shared_ptr<Ghost> ghost;  // every rematch has the same one
};

using Purpose = std::variant<Free, Daily, Race>;

}  // namespace snake
