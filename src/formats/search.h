// Finding codes in any text, as chat apps and mail really deliver them.
#pragma once

#include <expected>
#include <string_view>
#include <vector>

#include "formats/level_code.h"
#include "formats/record_code.h"
#include "formats/run_code.h"

namespace snake {

// Some chat apps cut a message off at this many characters.
inline constexpr int longestChatLink = 2000;

// The code of the first intact run. A records file is unrecognised, although there are runs in it.
std::expected<std::string, Fault> findRunCode(std::string_view text);
std::expected<Run, Fault> readSharedRun(std::string_view text);
// The same for a level's link.
std::expected<PlayerLevel, Fault> readSharedLevel(std::string_view text);

// It may hold levels too, or only levels.
struct RecordsFile {
  std::vector<Record> records;
  std::vector<Fault> faults;  // one for each entry that could not be read
  std::vector<PlayerLevel> levels{};
  std::vector<Fault> levelFaults{};
  bool hasRecordsPart = false;
};

std::expected<RecordsFile, Fault> readRecordsFile(std::string_view text);

}  // namespace snake
