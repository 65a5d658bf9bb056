// The matches that one person has finished against rivals. Each has a name of its own in the store,
// which says how it went, so a tally reads nothing but names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/storage/store.h"
#include "replay/record.h"

namespace snake {

// A win counts against every kind of rival that played, and a loss against the one that won.
struct Tally {
  Contender rival{};
  int won = 0;
  int lost = 0;

  bool operator==(const Tally&) const = default;
};

class MatchBook {
 public:
  explicit MatchBook(Store& store) : store_(store) {}

  // Of each kind of rival that has been played.
  std::vector<Tally> tallies() const;
  std::vector<Record> everything();

  // The match must have a winner. False if it is there already.
  bool add(const Record& record);
  // Beyond this visit.
  bool isKept(const Record& record) const;
  void clear();

 private:
  std::optional<std::string> nameHolding(const Record& record) const;

  Store& store_;
};

}  // namespace snake
