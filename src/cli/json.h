// The tool's JSON: fields stay in the order given, and a cell is [x, y].
#pragma once

#include <nlohmann/json.hpp>

#include "board/grid.h"

namespace snake {

using Json = nlohmann::ordered_json;

// The library finds this by its name.
inline void to_json(Json& json, Point point) { json = Json::array({point.x, point.y}); }

}  // namespace snake
