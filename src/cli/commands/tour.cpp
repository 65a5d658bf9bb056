// `snake tour`: says of each board in a file whether it has a tour.
#include <utility>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/level_file.h"
#include "cli/output.h"
#include "players/tour/finder.h"

namespace snake {
namespace {

std::string wordsFor(const NoTour& refusal, const Lattice& lattice) {
  using enum NoTour::Reason;
  const std::string cells = Json(lattice.pointsOf(refusal.cells)).dump();
  const std::string list = cells.substr(1, cells.size() - 2);
  switch (refusal.reason) {
    case tooSmall: return "there is too little floor for a loop";
    case split: return "these cells are cut off from the rest: " + list;
    case deadEnd: return list + " is a dead end";
    case bottleneck: return list + " is the only way between two parts of the board";
    case colours: return "a loop takes a chessboard's colours in turn, and one has too many cells";
    case crowded:
      return "these cells have too few neighbours for a loop to visit them all: " + list;
    case exhausted: return "every way of linking the cells fails to make a single loop";
    case unknown: return "the search reached its limit";
  }
  std::unreachable();
}

Json verdictOn(const Level& level) {
  const Lattice lattice(level.grid, level.walls);
  const auto tour = findTour(lattice);
  if (tour) {
    return {{"tour", "found"},
            {"cells", lattice.pointsOf(tour->cells)},
            {"spare", tour->twins ? Json(lattice.pointOf(tour->twins->spare)) : Json()},
            {"reason", nullptr}};
  }
  return {{"tour", tour.error().reason == NoTour::Reason::unknown ? "unknown" : "none"},
          {"cells", Json::array()},
          {"spare", nullptr},
          {"reason", wordsFor(tour.error(), lattice)}};
}

}  // namespace

void addTourCommand(CLI::App& tool) {
  CLI::App& command = *tool.add_subcommand(
      "tour", "Find a loop through every free cell of each board, and print it as JSON");
  const CLI::Option* file =
      command.add_option("FILE", "Level text, or - for standard input")->required();
  command.footer("Exits with 1 for a bad or unreadable file, and with 2 for bad usage.");
  command.callback([file] {
    for (const NamedLevel& each : readLevelFile(file->results().front()))
      print(verdictOn(each.level).dump() + '\n');
  });
}

}  // namespace snake
