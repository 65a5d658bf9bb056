// What a person steers with. In Versus, each is a player of its own.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

// Each kind is in the order of the people whose it usually is.
enum class Device : std::uint8_t {
  wasd,
  arrows,
  ijkl,
  numpad,
  gamepad1,
  gamepad2,
  gamepad3,
  gamepad4,
  touch1,
  touch2,
  touch3,
  touch4,
};
inline constexpr std::array<std::string_view, 12> deviceNames{
    "wasd",     "arrows",   "ijkl",   "numpad", "gamepad1", "gamepad2",
    "gamepad3", "gamepad4", "touch1", "touch2", "touch3",   "touch4"};

}  // namespace snake
