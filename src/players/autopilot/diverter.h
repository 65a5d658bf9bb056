// Finds the fewest changes to the traffic that let one cell lead to another.
#pragma once

#include <cstdint>
#include <vector>

#include "players/autopilot/position.h"
#include "players/autopilot/traffic.h"

namespace snake::pilot {

// The cell that led there must then lead somewhere else, and so on, until one of them takes over
// the cell that the first one gave up. Cells that the body holds are left alone.
class Diverter {
 public:
  explicit Diverter(const Lattice& lattice) : searchSeenIn_(lattice.table<std::uint32_t>(0)) {}

  // Adds the turns to the list. False if it finds none among that many cells.
  bool find(const Traffic& traffic, Cell from, Cell to, int mostCells,
            std::vector<Traffic::Turn>& turns);

  // Runs the traffic through as much of the body as it can, from the head back, and holds it there.
  Traffic fitted(Traffic traffic, const Position& position);

  // Cells looked at so far.
  int work() const { return work_; }

 private:
  // A cell that has lost the one that it led to.
  struct Seeker {
    Cell cell;
    std::uint16_t rival;  // the seeker that took it, by its place in the queue
    std::uint8_t rivalsWay;
    std::int8_t sparesGained;
  };

  bool finish(const Traffic& traffic, std::size_t place, std::uint8_t way,
              std::vector<Traffic::Turn>& turns) const;

  std::vector<Seeker> queue_;
  std::vector<std::uint32_t> searchSeenIn_;
  std::uint32_t search_ = 0;
  int work_ = 0;
};

}  // namespace snake::pilot
