// Everything that a button or a key can ask for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Action : std::uint8_t {
  start,
  pause,
  go,      // start, resume or, once the result has been seen, restart
  toggle,  // pause while playing, else go
  restart,
  giveUp,
  takeBack,
  autopilot,  // hand over, or take control again
  leave,      // the page is hidden or closing
  mute,
  surprise,
  daily,
  leaveChallenge,
  watch,
  stepBack,
  stepForward,
  skipToEnd,
  race,
  closeReplay,
  cancelCheck,
  clearRecords,
  confirm,
  decline,
};

inline constexpr std::array<std::string_view, 23> actionNames{
    "start",           "pause",   "go",           "toggle",
    "restart",         "give_up", "take_back",    "autopilot",
    "leave",           "mute",    "surprise",     "daily",
    "leave_challenge", "watch",   "step_back",    "step_forward",
    "skip_to_end",     "race",    "close_replay", "cancel_check",
    "clear_records",   "confirm", "decline"};

enum class Question : std::uint8_t { none, abandonRun, clearRecords };
inline constexpr std::array<std::string_view, 3> questionNames{"", "abandon_run", "clear_records"};

}  // namespace snake
