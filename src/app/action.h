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
  undo,       // take back a level's last step, or bring back the run that was dropped
  takeBack,   // play on from just before the crash
  autopilot,  // hand over, or take control again
  hint,
  hintThisTry,
  nextLevel,
  mute,
  surprise,
  daily,
  versus,    // start a match, or go on with the one on the board
  ownBoard,  // leave the daily board, a level, a race or Versus
  followSuggestion,
  watch,
  stepBack,
  stepForward,
  skipToEnd,
  race,
  closeReplay,
  cancelCheck,
  clearRecords,
  workshop,
  closeWorkshop,
  redo,
  symmetry,
  tryDraft,
  editDraft,  // back from a try
  keepDraft,
  confirm,
  decline,
};

inline constexpr auto actionNames =
    std::to_array<std::string_view>({"start",          "pause",         "go",
                                     "toggle",         "restart",       "give_up",
                                     "undo",           "take_back",     "autopilot",
                                     "hint",           "hint_this_try", "next_level",
                                     "mute",           "surprise",      "daily",
                                     "versus",         "own_board",     "follow_suggestion",
                                     "watch",          "step_back",     "step_forward",
                                     "skip_to_end",    "race",          "close_replay",
                                     "cancel_check",   "clear_records", "workshop",
                                     "close_workshop", "redo",          "symmetry",
                                     "try_draft",      "edit_draft",    "keep_draft",
                                     "confirm",        "decline"});

}  // namespace snake
