// Turns loops that will not join into one, by trying links between them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/loops.h"

namespace snake::tour {

// A tour must leave every loop somewhere. So the search picks a link out of one, and tries first
// with it and then without it. That misses nothing, so running out of links to try is a proof.
class Search {
 public:
  enum class Outcome : std::uint8_t { found, impossible, undecided };

  explicit Search(const Lattice& lattice) : lattice_(lattice), failures_(lattice.table(0)) {}

  // It remembers where it has failed, so beginning again with the same loops goes a different way.
  void begin(Loops loops);
  Outcome tryOne();
  // Once one is found.
  Tour tour() const { return untried_.back().tour(); }

 private:
  std::optional<Loops::Link> linkToTry(const Loops& loops) const;

  const Lattice& lattice_;
  // The first of these is all that remains of the whole problem, once those after it have failed.
  std::vector<Loops> untried_;
  std::vector<Loops::Link> trying_;

  // By cell: how many tries have failed there. Going back to such places first stops the search
  // from trying every combination of choices elsewhere, which have nothing to do with the failure.
  std::vector<int> failures_;
};

}  // namespace snake::tour
