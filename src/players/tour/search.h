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

  // Makes a tour of the loops if it can within that many tries. If it is undecided, it leaves them
  // with any links settled that it has proved, and another run will go a different way.
  Outcome run(Loops& loops, int tries);

  int triesMade() const { return triesMade_; }

 private:
  std::optional<Loops::Link> linkToTry(const Loops& loops) const;

  const Lattice& lattice_;
  int triesMade_ = 0;

  // By cell: how many tries have failed there. Going back to such places first stops the search
  // from trying every combination of choices elsewhere, which have nothing to do with the failure.
  std::vector<int> failures_;
};

}  // namespace snake::tour
