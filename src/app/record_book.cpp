#include "app/record_book.h"

#include <algorithm>
#include <set>

#include "content/daily.h"
#include "formats/options.h"

namespace snake {
namespace {

constexpr const char* everyTable = "record.";

std::string tableOf(const Settings& settings) { return everyTable + settingsQuery(settings) + '.'; }
std::string dailyTables() { return std::string(everyTable) + "daily="; }
std::string dailyTable(int day) { return dailyTables() + std::to_string(day) + '.'; }

}  // namespace

int dailyDayOf(const Run& run, int day) {
  // A run that began before midnight still counts.
  for (const int candidate : {day, day - 1}) {
    if (dailyDeal(candidate) == run.deal) return candidate;
  }
  return 0;
}

std::vector<RecordBook::Entry> RecordBook::entriesOf(const std::string& table) {
  std::vector<Entry> entries;
  for (const std::string& name : vault_.namesStartingWith(table)) {
    if (auto record = vault_.load(name, decodeRecord))
      entries.push_back({name, std::move(*record)});
  }
  std::ranges::sort(entries, ranksAbove, &Entry::record);
  return entries;
}

std::vector<Record> RecordBook::topTen(const Settings& settings) {
  std::vector<Record> records;
  for (Entry& entry : entriesOf(tableOf(settings))) {
    if (records.size() < tableSize) records.push_back(std::move(entry.record));
  }
  return records;
}

std::vector<Record> RecordBook::everything() {
  std::vector<Record> records;
  for (Entry& entry : entriesOf(everyTable)) {
    // A daily best is in its top ten as well.
    if (records.empty() || records.back() != entry.record)
      records.push_back(std::move(entry.record));
  }
  return records;
}

int RecordBook::add(const Run& run, const Record& record) {
  if (const int day = dailyDayOf(run, record.day)) addTo(dailyTable(day), 1, record);
  return addTo(tableOf(run.deal.settings), tableSize, record);
}

int RecordBook::addTo(const std::string& table, std::size_t size, const Record& record) {
  std::vector<Entry> entries = entriesOf(table);
  const auto isSameRun = [&](const Entry& entry) { return entry.record.runCode == record.runCode; };
  const auto place = std::ranges::lower_bound(entries, record, ranksAbove, &Entry::record);
  const auto rank = static_cast<std::size_t>(place - entries.begin());
  if (rank >= size || std::ranges::any_of(entries, isSameRun)) return 0;

  // If the write fails, the record that it would push out must stay.
  if (vault_.write(table + checksumOf(record.runCode), encodeRecord(record))) {
    for (std::size_t beaten = size - 1; beaten < entries.size(); ++beaten)
      vault_.remove(entries[beaten].name);
  }
  return static_cast<int>(rank) + 1;
}

int RecordBook::dailyBest(int day) {
  const std::vector<Entry> entries = entriesOf(dailyTable(day));
  return entries.empty() ? 0 : entries.front().record.score;
}

int RecordBook::streak(int today) {
  std::set<std::string> played;
  for (const std::string& name : vault_.namesStartingWith(dailyTables())) {
    played.insert(name.substr(0, name.rfind('.') + 1));
  }
  const int latest = played.contains(dailyTable(today)) ? today : today - 1;
  int days = 0;
  while (played.contains(dailyTable(latest - days))) ++days;
  return days;
}

void RecordBook::clear() {
  for (const Entry& entry : entriesOf(everyTable)) vault_.remove(entry.name);
}

}  // namespace snake
