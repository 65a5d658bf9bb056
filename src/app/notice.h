// What the app has to tell the player, as identifiers and figures. The page words it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "content/level_error.h"
#include "formats/envelope.h"
#include "rules/twists/conflicts.h"

namespace snake {

enum class NoticeKind : std::uint8_t {
  badSetting,
  addressTooLong,
  mazeNeedsRoom,
  goalNeedsRoom,
  twistRefused,
  badRun,
  badRecords,
  recordsImported,
  recordsSkipped,
  recordsNotKept,
  recordNotKept,
  storageFailed,
  dataDamaged,
  dataNewer,
  runEndedElsewhere,
  ownMazeLeftOut,
  mazeHasNoStart,
  badLevel,
  badLevelText,
  levelUnproved,
  levelAtLimit,
  levelKept,
  draftShelved,
  levelsImported,
  levelsSkipped,
  levelsNotKept,
  tooManyLevels,
  seatsNeedRoom,
  versusIsTimed,
  versusHasNoGoal,
  matchesImported,
};
inline constexpr auto noticeNames = std::to_array<std::string_view>(
    {"bad_setting",       "address_too_long",  "maze_needs_room",
     "goal_needs_room",   "twist_refused",     "bad_run",
     "bad_records",       "records_imported",  "records_skipped",
     "records_not_kept",  "record_not_kept",   "storage_failed",
     "data_damaged",      "data_newer",        "run_ended_elsewhere",
     "own_maze_left_out", "maze_has_no_start", "bad_level",
     "bad_level_text",    "level_unproved",    "level_at_limit",
     "level_kept",        "draft_shelved",     "levels_imported",
     "levels_skipped",    "levels_not_kept",   "too_many_levels",
     "seats_need_room",   "versus_is_timed",   "versus_has_no_goal",
     "matches_imported"});

// Each kind uses the fields that it needs.
struct Notice {
  NoticeKind kind{};
  Fault fault{};
  int count = 0;
  int total = 0;
  std::string option{};
  std::string value{};
  std::string allowed{};
  std::string twist{};
  std::string otherTwist{};
  Conflict::Reason reason{};
  LevelError::Cause cause{};

  bool operator==(const Notice&) const = default;
};

using Notices = std::vector<Notice>;

}  // namespace snake
