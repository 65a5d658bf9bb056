// Hard's numbers, found by playing; docs/rivals.md has the results.
#pragma once

namespace snake::rival::tuning {

inline constexpr int effortPerMove = 120'000;

// In steps: how far territory is followed, and how early a closing ring is given up.
inline constexpr int longestRace = 32;
inline constexpr int foresight = 30;

// Until it leads by this much, and while the rings are far off, it feeds rather than hunts: it then
// cares for no more territory than is ample.
inline constexpr int huntingLead = 2;
inline constexpr int ampleCells = 50;

// What each thing is worth.
inline constexpr int cell = 2;
inline constexpr int lastingCell = 4;  // on top of that
inline constexpr int beingLonger = 300;
inline constexpr int length = 160;
inline constexpr int usefulLength = 160;  // on top of that, up to a lead of usefulLead
inline constexpr int usefulLead = 6;
inline constexpr int lateMeal = -10;   // for each step
inline constexpr int strayStep = -20;  // away from food that is out of reach
inline constexpr int shutIn = -2500;
inline constexpr int foeShutIn = -1500;
inline constexpr int missingCell = -80;  // of room for its body
inline constexpr int kill = 2500;
inline constexpr int draw = -4000;

// Food that is that many steps away. It stays below the worth of eating it.
constexpr int appetiteAt(int steps) { return 1400 / (steps + 8); }

}  // namespace snake::rival::tuning
