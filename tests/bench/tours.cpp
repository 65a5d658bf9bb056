// Usage: bench_tours [FILE]
// Times the tour finder on the level text in the file, or else on scattered walls and our mazes.
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>
#include <string>

#include "content/level_text.h"
#include "content/maze.h"
#include "players/tour_checks.h"

namespace snake::test {
namespace {

// In processor time, and including the making of each lattice.
void timeBoards(const std::string& title, const std::vector<Level>& levels) {
  int found = 0;
  int unknown = 0;
  const std::clock_t start = std::clock();
  for (const Level& level : levels) {
    const auto tour = findTour(Lattice(level.grid, level.walls));
    found += static_cast<int>(tour.has_value());
    unknown += static_cast<int>(!tour && tour.error().reason == NoTour::Reason::unknown);
  }
  const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%s: %zu boards, %d found, %d unknown, mean %.4f ms\n", title.c_str(), levels.size(),
              found, unknown, ms / static_cast<double>(levels.size()));
}

void timeScatteredWalls(bool wraps) {
  Random random(1);
  for (const Grid grid : {Grid{10, 9, wraps}, Grid{17, 15, wraps}, Grid{24, 21, wraps}}) {
    std::vector<Level> levels(10'000, Level{.grid = grid});
    for (Level& level : levels)
      level.walls = scatteredWalls(grid, random.between(1, grid.cellCount() / 12), random);
    timeBoards(std::to_string(grid.width) + 'x' + std::to_string(grid.height) +
                   (wraps ? " wrap" : " wall"),
               levels);
  }
}

void timeMazes(int side) {
  for (std::size_t maze = 1; maze < mazeNames.size(); ++maze) {
    const Grid grid{side, side};
    timeBoards(std::string(mazeNames[maze]) + " at " + std::to_string(side),
               std::vector(20, Level{grid, mazeWalls(grid, static_cast<Maze>(maze))}));
  }
}

bool timeFile(const char* path) {
  std::ifstream file(path, std::ios::binary);
  const auto drawn = readLevels(std::string(std::istreambuf_iterator(file), {}));
  if (!drawn) return false;
  std::vector<Level> levels;
  for (const NamedLevel& each : *drawn) levels.push_back(each.level);
  timeBoards(path, levels);
  return true;
}

}  // namespace
}  // namespace snake::test

int main(int argc, char** argv) {
  using namespace snake::test;
  if (argc > 1) return timeFile(argv[1]) ? 0 : 1;
  for (const bool wraps : {false, true}) timeScatteredWalls(wraps);
  for (const int side : {99, 100}) timeMazes(side);
}
