// The top tens, the daily bests, and the runs that stars rest on. Each record has a name of its own
// in the store, so tabs cannot clobber each other's.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/storage/match_book.h"
#include "app/storage/store.h"
#include "replay/record.h"

namespace snake {

class RecordBook {
 public:
  static constexpr std::size_t tableSize = 10;

  // Best first. They are good until the book changes.
  using Records = std::vector<const Record*>;

  struct Placing {
    int rank = 0;         // from 1; or 0, outside the top ten
    bool isHeld = false;  // there, as a daily best, or for a star
    bool isKept = true;   // beyond this visit
  };

  explicit RecordBook(Store& store) : store_(store), matches_(store) {}

  // They are added, cleared and exported with the records, but are in none of the lists below.
  MatchBook& matches() { return matches_; }

  Records topTen(const Settings& settings);
  // The day's best, and whichever of its other runs are in the top ten for their settings.
  Records dailyRuns(int day);
  // Every run that is kept for a level.
  Records levelRuns();
  Records everything();
  // Null if there is none.
  const Record* withCode(std::string_view checksum);
  std::set<int> dailyDays();

  // A run has one record, however often it is added: the best stage that it reached.
  Placing add(const Record& record);
  // The same, but tells only whether it took a place, which is quicker.
  bool merge(const Record& record);
  // Where the very same run stands now.
  Placing placingOf(const Record& record);
  // The same but for the rank, which is quicker.
  Placing holdOn(const Record& record);
  void clear();

  // Another tab may have changed the store.
  void refresh();
  // The same, before many tables are read: storage is listed now, and not once for each.
  void refreshForMany();

 private:
  struct Entry {
    std::string name;
    const Record* record;
  };

  std::vector<Entry> entriesNamed(std::vector<std::string> names);
  std::vector<Entry> entriesUnder(const std::string& prefix);
  std::vector<Entry> listedUnder(const std::string& prefix);
  Records recordsUnder(const std::string& prefix);
  std::vector<Entry>& table(const std::string& prefix);
  bool addTo(const std::string& prefix, std::size_t size, const Record& record);

  Store& store_;
  MatchBook matches_;
  // A name ends in its run's checksum, so what it holds never changes, and is read only once.
  std::map<std::string, Record> records_;
  std::map<std::string, std::vector<Entry>> tables_;
  std::optional<std::set<std::string>> listed_;
};

}  // namespace snake
