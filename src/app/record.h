// One finished run in a top ten, as it is stored and as it is exported.
#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "replay/run.h"

namespace snake {

// The figures repeat what the run would give, so that a table can be shown without playing it.
struct Record {
  int day = 0;
  int score = 0;
  int length = 0;
  Stopwatch time{};
  std::string runCode{};

  bool operator==(const Record&) const = default;
};

Record recordOf(const Run& run, const Game& finished, int day);

// The higher score, then the quicker, then the earlier.
bool ranksAbove(const Record& one, const Record& other);

std::string encodeRecord(const Record& record);
std::expected<Record, Fault> decodeRecord(std::string_view code);

std::string writeRecordsFile(std::span<const Record> records);

struct RecordsFile {
  std::vector<Record> records;
  std::vector<Fault> faults;  // one for each entry that could not be read
};

std::expected<RecordsFile, Fault> readRecordsFile(std::string_view text);

}  // namespace snake
