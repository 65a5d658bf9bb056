// What the app tells a front end, as identifiers. Wording, sound and pictures are not its job.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/cue.h"

namespace snake {

enum class NoticeKind : std::uint8_t {
  badSetting,
  addressTooLong,
  mazeNeedsRoom,
  badRun,
  badRecords,
  recordsImported,
  storageFailed,
  dataDamaged,
  dataNewer,
};
inline constexpr std::array<std::string_view, 9> noticeNames{
    "bad_setting",      "address_too_long", "maze_needs_room", "bad_run",   "bad_records",
    "records_imported", "storage_failed",   "data_damaged",    "data_newer"};

struct Notice {
  NoticeKind kind{};
  std::vector<std::string> details{};
};

using Notices = std::vector<Notice>;

}  // namespace snake
