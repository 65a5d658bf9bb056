// Records as they are stored and exported.
#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "formats/envelope.h"
#include "replay/record.h"

namespace snake {

inline constexpr std::string_view recordsHeading = "snake-records";

// The game is the one that the run has led to.
Record recordOf(const Run& run, const Game& game, int day, RunId runId);

std::string encodeRecord(const Record& record);
std::expected<Record, Fault> decodeRecord(std::string_view code);

std::string writeRecordsFile(std::span<const Record> records);

}  // namespace snake
