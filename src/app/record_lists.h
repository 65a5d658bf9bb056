// The records as the page lists them. They can be many, so it asks only while they are shown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/daily_standing.h"
#include "app/level_title.h"

namespace snake {

struct RecordRow {
  std::string id;
  Figures figures;
  int day = 0;
};

// A top ten, or a day's runs on the daily board.
struct RecordTable {
  Settings settings;
  std::optional<DailyResult> daily;
  std::vector<RecordRow> rows;
  std::optional<LevelTitle> drawing{};  // for the caller to fill in
};

// Every table that holds something, the latest played first.
std::vector<RecordTable> recordTables(RecordBook& book);

std::string exportRecords(RecordBook& book);

}  // namespace snake
