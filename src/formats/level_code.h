// A player's level as links, storage and files carry it.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

#include "formats/envelope.h"
#include "replay/route.h"

namespace snake {

inline constexpr std::string_view levelsHeading = "snake-levels";

struct PlayerLevel {
  std::string name{};
  Sketch sketch;
  Route solution{};  // the shortest that is known, which is the par
  // These two are for My levels, and a link leaves them out.
  bool wasSent = false;
  std::int64_t keptAtMs = 0;

  // Whoever opens a link can be sure that its level can be finished.
  bool mayBeSent() const { return solution || sketch.isMaze(); }
};

std::string encodeLevel(const PlayerLevel& level);
// Checks the form only: whether the solution finishes the level is for Replay to find out.
std::expected<PlayerLevel, Fault> decodeLevel(std::string_view code);

}  // namespace snake
