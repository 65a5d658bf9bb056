// What the page shows round the Workshop's board.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/edit/symmetry.h"
#include "app/edit/verdict.h"
#include "board/grid.h"

namespace snake {

struct WorkshopModel {
  std::string name;
  std::vector<std::string> brushes;  // as Brushes::all()
  int brush = 0;
  Symmetry symmetry{};
  Verdict verdict{};
  int moves = 0;  // of the shortest solution that is known
  bool showsAnswer = false;
  std::optional<Point> cursor{};  // while keys are in use
  std::string underCursor{};

  bool operator==(const WorkshopModel&) const = default;
};

}  // namespace snake
