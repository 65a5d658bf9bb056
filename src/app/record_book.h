// The top tens and the daily bests. Each record has a key of its own, so tabs cannot clobber each
// other's.
#pragma once

#include <string>
#include <vector>

#include "app/vault.h"
#include "formats/search.h"

namespace snake {

class RecordBook {
 public:
  static constexpr std::size_t tableSize = 10;

  explicit RecordBook(Vault& vault) : vault_(vault) {}

  // Best first.
  std::vector<Record> topTen(const Settings& settings);
  std::vector<Record> everything();

  // Its place in the top ten from 1, or 0 if it has none or was there already.
  int add(const Run& run, const Record& record);

  int dailyBest(int day);
  // Days in a row with a daily score, up to today or, while today is still open, yesterday.
  int streak(int today);

  void clear();

 private:
  struct Entry {
    std::string name;
    Record record;
  };

  std::vector<Entry> entriesOf(const std::string& table);
  int addTo(const std::string& table, std::size_t size, const Record& record);

  Vault& vault_;
};

// The day, that one or the one before, whose daily board the run was played on; or 0.
int dailyDayOf(const Run& run, int day);

}  // namespace snake
