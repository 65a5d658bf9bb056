#include "app/record.h"

#include <algorithm>
#include <tuple>

#include "core/text.h"
#include "replay/link.h"

namespace snake {
namespace {

// Entries end in a semicolon, so line breaks carry no meaning and may be added anywhere.
constexpr std::string_view fileHeading = "snake-records;";
constexpr int lastDay = 2'932'896;  // 9999-12-31

}  // namespace

Record recordOf(const Run& run, const Game& finished, int day) {
  return {day, finished.score(), finished.board().snake().length(), finished.stopwatch(),
          encodeRun(run)};
}

bool ranksAbove(const Record& one, const Record& other) {
  return std::tie(other.score, one.time.elapsedMs, one.day, one.runCode) <
         std::tie(one.score, other.time.elapsedMs, other.day, other.runCode);
}

std::string encodeRecord(const Record& record) {
  BitWriter bits;
  for (const int figure : {record.day, record.score, record.length}) bits.writeCount(figure);
  bits.writeCount(record.time.elapsedMs);
  for (const std::int64_t split : record.time.splitsMs) bits.writeCount(split);
  return sealed(CodeKind::record, bits.letters() + record.runCode);
}

std::expected<Record, Fault> decodeRecord(std::string_view code) {
  const auto contents = unsealed(CodeKind::record, code);
  if (!contents) return std::unexpected(contents.error());
  BitReader bits(*contents);
  Record record{bits.readSmallCount(), bits.readSmallCount(), bits.readSmallCount()};
  record.time.elapsedMs = bits.readCount();
  for (std::int64_t& split : record.time.splitsMs) split = bits.readCount();
  if (bits.failed() || record.day > lastDay) return std::unexpected(Fault::illegal);
  record.runCode = bits.rest();
  return record;
}

std::string writeRecordsFile(std::span<const Record> records) {
  std::string text = std::string(fileHeading) + '\n';
  for (const Record& record : records) text.append(encodeRecord(record)).append(";\n");
  return text;
}

std::expected<RecordsFile, Fault> readRecordsFile(std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  std::string plain = unwrapped(text);
  std::erase(plain, '"');
  std::string_view rest = plain;
  bool hasHeading = false;
  RecordsFile file;
  while (!rest.empty()) {
    const std::string_view entry = rest.substr(0, std::min(rest.find(';'), rest.size() - 1) + 1);
    rest.remove_prefix(entry.size());
    // Words may stand before the heading, and two files may have been joined.
    if (tidied(entry.substr(entry.size() - std::min(entry.size(), fileHeading.size()))) ==
        fileHeading) {
      hasHeading = true;
    } else if (auto record = decodeRecord(entry)) {
      file.records.push_back(std::move(*record));
    } else if (hasHeading && entry != ";") {
      file.faults.push_back(record.error() == Fault::unrecognised ? Fault::altered
                                                                  : record.error());
    }
  }
  if (!hasHeading && file.records.empty()) return std::unexpected(Fault::unrecognised);
  return file;
}

}  // namespace snake
