// What a position is worth to a Hard rival.
#pragma once

#include "players/rival/arena.h"
#include "players/rival/scent.h"

namespace snake::rival {

// Winning is worth about this, and losing as much below zero.
inline constexpr int victory = 1'000'000;

struct Verdict {
  int worth = 0;
  int effort = 0;
};

// Whether the rival is dead or alone.
bool isDecided(const Arena& arena, const Position& position);

Verdict judge(const Arena& arena, const Scent& scent, const Position& position);

}  // namespace snake::rival
