// Everything that decides how a run plays, with the limits on each value.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/grid.h"

namespace snake {

enum class Edges : std::uint8_t { wall, wrap };
inline constexpr std::array<std::string_view, 2> edgeNames{"wall", "wrap"};

// Where the snake begins, and how long; see start.h.
enum class Start : std::uint8_t { centre, random, corner, anywhere, bottom, single };
inline constexpr std::array<std::string_view, 6> startNames{"centre",   "random", "corner",
                                                            "anywhere", "bottom", "single"};

enum class Maze : std::uint8_t { none, box, tunnel, mill, rails, rooms };
inline constexpr std::array<std::string_view, 6> mazeNames{"none", "box",   "tunnel",
                                                           "mill", "rails", "rooms"};

// One bit a twist, in the order of twists/catalogue.h.
using TwistSet = std::uint16_t;

struct Range {
  int lowest;
  int highest;

  constexpr bool contains(int value) const { return value >= lowest && value <= highest; }
};

inline constexpr Range sideRange{6, 100};
inline constexpr Range intervalRangeMs{20, 2000};
inline constexpr Range pointsRange{1, 100};
inline constexpr std::array foodCounts{1, 3, 5};
inline constexpr int smallestMazeSide = 10;

// A speed is milliseconds a step, or this.
inline constexpr int accelerating = 0;

struct Settings {
  int width = 15;
  int height = 15;
  Edges edges = Edges::wall;
  Start start = Start::centre;
  int speed = 150;
  int points = 1;
  int food = 1;
  Maze maze = Maze::none;
  TwistSet twists = 0;

  bool operator==(const Settings&) const = default;

  constexpr Grid grid() const { return {width, height, edges == Edges::wrap}; }
  constexpr bool hasRoomForMaze() const {
    return width >= smallestMazeSide && height >= smallestMazeSide;
  }
};

constexpr bool isValidSpeed(int speed) {
  return speed == accelerating || intervalRangeMs.contains(speed);
}

// Whether a game can be dealt from settings that came from outside.
bool isPlayable(const Settings& settings);

int stepIntervalMs(int speed, int foodEaten);

}  // namespace snake
