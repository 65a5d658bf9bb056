// How a level is played.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace snake {

// A speed is milliseconds a step, or one of these.
inline constexpr int accelerating = 0;
inline constexpr int stepByStep = 1;

// A goal is a number of food to eat, or this.
inline constexpr int fillTheBoard = 0;

// A bit for each twist's id.
using TwistSet = std::uint64_t;

// Shared runs must play alike for ever, so a change to a rule makes a new edition beside the old.
inline constexpr int firstEdition = 1;
inline constexpr int fairEdition = 2;  // bricks and mazes always leave a tour
inline constexpr int latestEdition = fairEdition;

struct Rules {
  int speed = 150;
  int points = 1;
  int food = 1;  // kept out at once; with none, the level's own is all there is
  int goal = fillTheBoard;
  TwistSet twists = 0;
  int edition = latestEdition;
  int roundsToWin = 0;  // only Versus has rounds

  // Free play deals food and pieces as it goes; a level has only what is drawn.
  constexpr bool deals() const { return food > 0; }
};

constexpr int stepIntervalMs(int speed, int foodEaten) {
  // Step by step has no clock. Every move is booked alike, so the quicker run has fewer moves.
  if (speed == stepByStep) return 120;
  if (speed != accelerating) return speed;
  constexpr std::array fasterFromFood{2, 6, 11, 16, 21};
  const auto stage = std::ranges::upper_bound(fasterFromFood, foodEaten) - fasterFromFood.begin();
  return 500 - 50 * static_cast<int>(stage);
}

}  // namespace snake
