// Counts for checks that have too many cases to assert one at a time.
#pragma once

#include <cstdint>
#include <iostream>

namespace snake::test {

struct Tally {
  std::int64_t cases = 0;
  std::int64_t failures = 0;

  void add(bool passed) {
    ++cases;
    if (!passed) ++failures;
  }

  bool allPassed() const { return cases > 0 && failures == 0; }
};

inline bool report(const char* claim, const Tally& tally) {
  std::cout << "  " << claim << ": " << tally.cases << " cases, " << tally.failures << " failures\n"
            << std::flush;
  return tally.allPassed();
}

}  // namespace snake::test
