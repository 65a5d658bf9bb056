// Usage: bench_records TABLES
// Prints a records file with that many full top tens.
#include <iostream>
#include <vector>

#include "app/storage/record_book.h"
#include "formats/record_code.h"
#include "support/players.h"

int main(int argc, char** argv) {
  using namespace snake;
  if (argc != 2) return 2;
  std::vector<Record> records;
  std::uint32_t seed = 0;
  for (int table = 0; table < numberFrom<int>(argv[1]); ++table) {
    for (std::size_t place = 0; place < RecordBook::tableSize; ++place) {
      const auto [game, run] = test::play({.width = 20, .height = 20, .speed = 100 + table}, ++seed,
                                          5000, test::towardsFood);
      records.push_back(recordOf(run, game, 20'000, seed));
    }
  }
  std::cout << writeRecordsFile(records);
}
