#include "formats/record_code.h"

#include "formats/run_code.h"
#include "formats/version1.h"

namespace snake {
namespace {

constexpr char reachedGoalTag = 'W';
constexpr char runIdTag = 'i';
constexpr char tookGoldTag = 'g';

}  // namespace

Record recordOf(const Run& run, const Game& game, int day, RunId runId) {
  Record record = figuresOf(run, game);
  record.day = day;
  record.runId = runId;
  record.runCode = encodeRun(run);
  return record;
}

RunId identityOf(const Record& record) {
  return record.runId != 0 ? record.runId : hashOf(record.runCode);
}

std::string recordContents(const Record& record, FieldWriter fields) {
  fields.addCount(reachedGoalTag, record.reachedGoal ? 1 : 0);
  fields.addCount(runIdTag, record.runId);
  fields.addCount(tookGoldTag, record.tookGold ? 1 : 0);
  return fields.followedBy(version1::recordBody(record));
}

std::string encodeRecord(const Record& record) {
  const bool fitsVersion1 = !record.reachedGoal && !record.tookGold && record.runId == 0;
  return fitsVersion1 ? sealed(recordKind, 1, version1::recordBody(record))
                      : sealed(recordKind, 2, recordContents(record, {}));
}

std::expected<Record, Fault> decodeRecord(std::string_view code) {
  const auto fields = Fields::read(recordKind, code, std::string{reachedGoalTag});
  return fields ? recordIn(*fields) : std::unexpected(fields.error());
}

std::expected<Record, Fault> recordIn(const Fields& fields) {
  auto record = version1::readRecordBody(fields.body());
  if (!record) return record;
  const auto run = decodeRun(record->runCode);
  if (!run) return std::unexpected(run.error());
  record->reachedGoal = fields.count(reachedGoalTag) != 0;
  record->runId = static_cast<RunId>(fields.count(runIdTag));
  record->deal = run->deal;
  record->moves = run->steps;
  record->tookGold = fields.count(tookGoldTag) != 0;
  record->assisted = run->assisted;
  return record;
}

std::string writeRecordsFile(std::span<const Record> records) {
  std::string text = std::string(recordsHeading) + ";\n";
  for (const Record& record : records) text.append(encodeRecord(record)).append(";\n");
  return text;
}

}  // namespace snake
