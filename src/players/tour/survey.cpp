#include "players/tour/survey.h"

#include <algorithm>

namespace snake::tour {
namespace {

// A depth-first walk, as in Hopcroft and Tarjan's search for cut vertices.
class Surveyor {
 public:
  explicit Surveyor(const Lattice& lattice) : lattice_(lattice), visits_(lattice.table(Visit{})) {
    survey_.colours = lattice.table<std::int8_t>(0);
  }

  Survey run() && {
    const Cell first = lattice_.floor().front();
    enter(first, lattice_.outside(), 1);
    for (Cell cell = first; cell != lattice_.outside();) cell = stepFrom(cell);
    if (entered_ < lattice_.floorCount()) {
      std::ranges::copy_if(lattice_.floor(), std::back_inserter(survey_.cutOff),
                           [this](Cell cell) { return visits_[cell].order == 0; });
    }
    return std::move(survey_);
  }

 private:
  struct Visit {
    Cell order = 0;     // from 1
    Cell earliest = 0;  // the lowest order that is beside this cell or any entered by way of it
    Cell parent = 0;
    Cell sidesDone = 0;
  };

  void enter(Cell next, Cell parent, int colour) {
    ++entered_;
    visits_[next] = {entered_, entered_, parent};
    survey_.colours[next] = static_cast<std::int8_t>(colour);
    survey_.colourBalance += colour;
    if (std::ranges::count(lattice_.around(next), lattice_.outside()) == 3) survey_.deadEnd = next;
  }

  // On to a new cell if there is one, or else back.
  Cell stepFrom(Cell cell) {
    Visit& visit = visits_[cell];
    while (visit.sidesDone < allDirections.size()) {
      const Cell next = lattice_.around(cell)[visit.sidesDone++];
      if (next == lattice_.outside()) continue;
      if (visits_[next].order == 0) {
        enter(next, cell, -survey_.colours[cell]);
        return next;
      }
      visit.earliest = std::min(visit.earliest, visits_[next].order);
      if (survey_.colours[next] == survey_.colours[cell]) survey_.alternatesColours = false;
    }
    Visit& parent = visits_[visit.parent];
    // The first cell is always the only way back from the second, with nothing behind it.
    if (visit.earliest >= parent.order && visit.order > 2) survey_.bottleneck = visit.parent;
    parent.earliest = std::min(parent.earliest, visit.earliest);
    return visit.parent;
  }

  const Lattice& lattice_;
  std::vector<Visit> visits_;
  Cell entered_ = 0;
  Survey survey_;
};

}  // namespace

Survey surveyOf(const Lattice& lattice) { return Surveyor(lattice).run(); }

}  // namespace snake::tour
