// Records as they are stored and exported.
#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "formats/fields.h"
#include "replay/record.h"

namespace snake {

inline constexpr std::string_view recordsHeading = "snake-records";

Record recordOf(const Run& run, const Game& game, int day, RunId runId);
// Its run's id or, for a record that has none, a hash of its code.
RunId identityOf(const Record& record);

std::string encodeRecord(const Record& record);
std::expected<Record, Fault> decodeRecord(std::string_view code);

// For another kind of code that holds a record, with fields of its own.
std::string recordContents(const Record& record, FieldWriter fields);
std::expected<Record, Fault> recordIn(const Fields& fields);

std::string writeRecordsFile(std::span<const Record> records);

}  // namespace snake
