#include "app/storage/record_book.h"

#include <algorithm>

#include "content/daily.h"
#include "formats/options.h"
#include "formats/record_code.h"

namespace snake {
namespace {

constexpr const char* everyTable = "record.";
constexpr const char* levelTables = "record.level=";
constexpr std::string_view dailyTables = "record.daily=";

std::string tableOf(const Settings& settings) { return everyTable + settingsQuery(settings) + '.'; }
std::string dailyTable(int day) { return std::string(dailyTables) + std::to_string(day) + '.'; }

struct Table {
  std::string prefix;
  std::size_t size;
};

// Wherever the record could have a place. A star must not be lost when its run leaves the top ten.
std::vector<Table> tablesFor(const Record& record) {
  if (record.deal.settings.isVersus()) return {};
  const std::string level = levelTables + std::to_string(record.deal.settings.level);
  if (record.assisted) return {{level + "&helped.", 1}};
  std::vector<Table> tables{{tableOf(record.deal.settings), RecordBook::tableSize}};
  if (const int day = dailyDayOf(record.deal, record.day)) tables.push_back({dailyTable(day), 1});
  if (record.tookGold && record.deal.settings.level != freePlay)
    tables.push_back({level + "&golden.", 1});
  return tables;
}

bool isAbove(const Record* one, const Record* other) { return ranksAbove(*one, *other); }

auto isRunOf(const Record& record) {
  return [&record](const Record* other) { return isSameRun(*other, record); };
}

// A daily best is in its top ten as well, and an earlier stage of a run outlives a failed write.
RecordBook::Records rankedOnce(RecordBook::Records records) {
  std::ranges::sort(records, isAbove);
  std::set<std::pair<RunId, std::uint32_t>> seen;
  std::erase_if(records, [&](const Record* record) {
    return !seen.emplace(identityOf(*record), record->deal.seed).second;
  });
  return records;
}

}  // namespace

void RecordBook::refresh() {
  tables_.clear();
  listed_.reset();
}

void RecordBook::refreshForMany() {
  tables_.clear();
  listed_.emplace();
  for (const std::string& name : store_.namesStartingWith(everyTable)) listed_->insert(name);
}

std::vector<RecordBook::Entry> RecordBook::entriesNamed(std::vector<std::string> names) {
  std::vector<Entry> entries;
  for (std::string& name : names) {
    auto known = records_.find(name);
    if (known == records_.end()) {
      auto record = store_.load(name, decodeRecord);
      if (!record) continue;
      known = records_.emplace(name, std::move(*record)).first;
    }
    entries.push_back({std::move(name), &known->second});
  }
  std::ranges::sort(entries, isAbove, &Entry::record);
  return entries;
}

std::vector<RecordBook::Entry> RecordBook::entriesUnder(const std::string& prefix) {
  return entriesNamed(store_.namesStartingWith(prefix));
}

std::vector<RecordBook::Entry> RecordBook::listedUnder(const std::string& prefix) {
  if (!listed_) return entriesUnder(prefix);
  return entriesNamed({listed_->lower_bound(prefix), listed_->lower_bound(prefix + '\x7f')});
}

std::vector<RecordBook::Entry>& RecordBook::table(const std::string& prefix) {
  const auto [place, isUnread] = tables_.try_emplace(prefix);
  if (isUnread) place->second = listedUnder(prefix);
  return place->second;
}

RecordBook::Records RecordBook::topTen(const Settings& settings) {
  Records records;
  for (const Entry& entry : table(tableOf(settings))) records.push_back(entry.record);
  records = rankedOnce(std::move(records));
  records.resize(std::min(records.size(), tableSize));
  return records;
}

RecordBook::Records RecordBook::dailyRuns(int day) {
  Records records;
  for (const Entry& entry : table(dailyTable(day))) records.push_back(entry.record);
  if (records.empty()) return records;
  Settings settings = dailyDeal(day).settings;
  for (const int goal : {dailyGoal, fillTheBoard}) {
    settings.goal = goal;
    for (const Record* record : topTen(settings)) {
      if (dailyDayOf(record->deal, record->day) == day) records.push_back(record);
    }
  }
  return rankedOnce(std::move(records));
}

RecordBook::Records RecordBook::recordsUnder(const std::string& prefix) {
  Records records;
  for (const Entry& entry : entriesUnder(prefix)) records.push_back(entry.record);
  return rankedOnce(std::move(records));
}

RecordBook::Records RecordBook::levelRuns() { return recordsUnder(levelTables); }
RecordBook::Records RecordBook::everything() { return recordsUnder(everyTable); }

const Record* RecordBook::withCode(std::string_view checksum) {
  const auto found = std::ranges::find_if(
      records_, [&](const auto& each) { return each.first.ends_with(checksum); });
  return found != records_.end() ? &found->second : nullptr;
}

std::set<int> RecordBook::dailyDays() {
  std::set<int> days;
  for (const std::string& name : store_.namesStartingWith(std::string(dailyTables))) {
    const std::string_view rest = std::string_view(name).substr(dailyTables.size());
    if (const auto day = numberFrom<int>(rest.substr(0, rest.find('.')))) days.insert(*day);
  }
  return days;
}

bool RecordBook::merge(const Record& record) {
  bool isNew = record.deal.settings.isVersus() && matches_.add(record);
  for (const auto& [prefix, size] : tablesFor(record)) isNew = addTo(prefix, size, record) || isNew;
  return isNew;
}

RecordBook::Placing RecordBook::add(const Record& record) {
  merge(record);
  return placingOf(record);
}

bool RecordBook::addTo(const std::string& prefix, std::size_t size, const Record& record) {
  std::vector<Entry>& entries = table(prefix);
  const auto isEarlierStage = [&](const Entry& entry) { return isSameRun(*entry.record, record); };
  const auto place = std::ranges::upper_bound(entries, &record, isAbove, &Entry::record);
  const bool isThere = std::any_of(entries.begin(), place, isEarlierStage) ||
                       std::ranges::any_of(entries, [&](const Entry& entry) {
                         return entry.record->runCode == record.runCode;
                       });
  if (isThere || std::cmp_greater_equal(place - entries.begin(), size)) return false;

  const std::string name = prefix + checksumOf(record.runCode);
  const bool isKept = store_.write(name, encodeRecord(record));
  entries.insert(place, {name, &records_.insert_or_assign(name, record).first->second});
  // If the write failed, what it would push out must stay for the next visit.
  std::size_t rank = 0;
  std::erase_if(entries, [&](const Entry& entry) {
    const bool isOut = (entry.name != name && isEarlierStage(entry)) || ++rank > size;
    if (isOut && (isKept || !store_.isKept(entry.name))) store_.remove(entry.name);
    return isOut;
  });
  return true;
}

RecordBook::Placing RecordBook::holdOn(const Record& record) {
  if (record.deal.settings.isVersus()) return {.isHeld = true, .isKept = matches_.isKept(record)};
  Placing placing;
  for (const Table& each : tablesFor(record)) {
    const std::vector<Entry>& entries = table(each.prefix);
    const auto own = std::ranges::find_if(entries, isRunOf(record), &Entry::record);
    if (own == entries.end()) continue;
    placing.isHeld = true;
    placing.isKept = placing.isKept && store_.isKept(own->name);
  }
  return placing;
}

RecordBook::Placing RecordBook::placingOf(const Record& record) {
  Placing placing = holdOn(record);
  const int day = dailyDayOf(record.deal, record.day);
  const Records ranked = day != 0 ? dailyRuns(day) : topTen(record.deal.settings);
  if (const auto place = std::ranges::find_if(ranked, isRunOf(record)); place != ranked.end())
    placing.rank = static_cast<int>(place - ranked.begin()) + 1;
  return placing;
}

void RecordBook::clear() {
  for (const Entry& entry : entriesUnder(everyTable)) store_.remove(entry.name);
  matches_.clear();
  refresh();
  records_.clear();
}

}  // namespace snake
