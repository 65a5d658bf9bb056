#include "app/record_lists.h"

#include <algorithm>
#include <map>

#include "formats/record_code.h"

namespace snake {

std::vector<RecordTable> recordTables(RecordBook& book) {
  std::map<std::pair<int, Settings>, RecordTable> found;
  for (const Record* record : book.everything()) {
    if (record->assisted) continue;
    const int day = dailyDayOf(record->deal, record->day);
    const Settings settings = day != 0 ? dailyDeal(day).settings : record->deal.settings;
    RecordTable& table = found[{day, settings}];
    if (table.rows.empty()) {
      table.settings = settings;
      if (day != 0) table.daily = dailyResultOf(record, day);
    }
    if (table.rows.size() < RecordBook::tableSize)
      table.rows.push_back({checksumOf(record->runCode), shownFigures(*record), record->day});
  }

  std::multimap<int, RecordTable*, std::greater<>> byDay;
  for (auto& [key, table] : found)
    byDay.emplace(std::ranges::max(table.rows, {}, &RecordRow::day).day, &table);
  std::vector<RecordTable> tables;
  tables.reserve(byDay.size());
  for (const auto& [day, table] : byDay) tables.push_back(std::move(*table));
  return tables;
}

std::string exportRecords(RecordBook& book) {
  std::vector<Record> records;
  for (const Record* record : book.everything()) records.push_back(*record);
  for (Record& match : book.matches().everything()) records.push_back(std::move(match));
  return writeRecordsFile(records);
}

}  // namespace snake
