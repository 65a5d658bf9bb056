// What earns each pattern and fruit. Feats are worked out from records, so export carries them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/record.h"

namespace snake {

struct Feat {
  std::string option;  // the look that it earns, as a choice
  std::string value;
  int have = 0;
  int need = 0;

  bool operator==(const Feat&) const = default;
  bool isEarned() const { return have >= need; }
};

// Every feat, in one order. A look that has none is free.
std::vector<Feat> featsIn(std::span<const Record* const> records);

// Those that would not be earned without the run.
std::vector<Feat> featsEarnedBy(RunId id, std::vector<const Record*> records);

}  // namespace snake
