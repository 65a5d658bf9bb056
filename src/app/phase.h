// Where a run or a replay has got to.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Phase : std::uint8_t { ready, playing, paused, over };
inline constexpr std::array<std::string_view, 4> phaseNames{"ready", "playing", "paused", "over"};

}  // namespace snake
