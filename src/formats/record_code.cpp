#include "formats/record_code.h"

#include "formats/fields.h"
#include "formats/run_code.h"
#include "formats/version1.h"

namespace snake {
namespace {

constexpr char reachedGoalTag = 'W';
constexpr char runIdTag = 'i';

}  // namespace

Record recordOf(const Run& run, const Game& game, int day, RunId runId) {
  return {.day = day,
          .score = game.score(),
          .length = game.board().snake().length(),
          .time = game.stopwatch(),
          .reachedGoal = game.end() == End::won && run.deal.settings.goal != fillTheBoard,
          .runId = runId,
          .deal = run.deal,
          .runCode = encodeRun(run)};
}

std::string encodeRecord(const Record& record) {
  FieldWriter fields;
  fields.addCount(reachedGoalTag, record.reachedGoal ? 1 : 0);
  fields.addCount(runIdTag, record.runId);
  const std::string body = version1::recordBody(record);
  return fields.isEmpty() ? sealed(recordKind, 1, body)
                          : sealed(recordKind, 2, fields.followedBy(body));
}

std::expected<Record, Fault> decodeRecord(std::string_view code) {
  const auto fields = Fields::read(recordKind, code, std::string{reachedGoalTag});
  if (!fields) return std::unexpected(fields.error());
  auto record = version1::readRecordBody(fields->body());
  if (!record) return record;
  const auto run = decodeRun(record->runCode);
  if (!run) return std::unexpected(run.error());
  record->reachedGoal = fields->count(reachedGoalTag) != 0;
  record->runId = static_cast<RunId>(fields->count(runIdTag));
  record->deal = run->deal;
  return record;
}

std::string writeRecordsFile(std::span<const Record> records) {
  std::string text = std::string(recordsHeading) + ";\n";
  for (const Record& record : records) text.append(encodeRecord(record)).append(";\n");
  return text;
}

}  // namespace snake
