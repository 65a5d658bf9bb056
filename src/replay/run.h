// A run is its settings, seed and turns. Links, ghosts, records and saves all use this one record.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "replay/envelope.h"
#include "replay/turn_log.h"

namespace snake {

// A plain loop fills 100x100 in 25 million steps on average, and 50 million at the very worst.
inline constexpr int maxSteps = 60'000'000;
inline constexpr std::size_t maxSpeedChanges = 10'000;

struct SpeedChange {
  int afterStep = 0;
  int speed = 0;
};

struct Run {
  Settings settings;
  std::uint32_t seed = 0;
  int steps = 0;
  bool assisted = false;
  bool gaveUp = false;
  std::vector<SpeedChange> speedChanges{};
  TurnLog turns{};

  // Steps the game, and notes it here.
  void play(Game& game, Direction direction);
  void changeSpeed(Game& game, int speed);

  // Any more and its code would be refused.
  bool isAtLimit() const;
  bool maySetRecord() const { return !assisted && speedChanges.empty(); }
};

std::string encodeRun(const Run& run);

// Checks the form only: whether the turns make a legal game is for Replay to find out.
std::expected<Run, Fault> decodeRun(std::string_view code);

}  // namespace snake
