// Drawing in a tab's Workshop.
#pragma once

#include "app/level_lists.h"
#include "support/levels.h"
#include "support/tab.h"

namespace snake::test {

inline constexpr std::string_view bendText = R"(name: Round the bend
..........
.oo>...*..
.....###..
.*...#@...
.....#....
..........
)";

inline Sketch sketchFrom(std::string_view text) {
  return sketchOf(readLevels(text).value().front().level);
}

inline Editing& workshopOf(Tab& tab) {
  Editing* editing = tab.app.editing();
  REQUIRE(editing != nullptr);
  return *editing;
}

inline WorkshopModel shownIn(Tab& tab) {
  REQUIRE(tab.model().workshop);
  return tab.model().workshop.value_or(WorkshopModel{});
}

// Once it has finished thinking.
inline WorkshopModel answerIn(Tab& tab) {
  while (tab.app.needsTime()) tab.app.advance(16);
  return shownIn(tab);
}

inline void paint(Tab& tab, char brush, std::initializer_list<Point> path) {
  const std::vector<std::string> brushes = shownIn(tab).brushes;
  const auto holder =
      std::ranges::find_if(brushes, [&](const std::string& each) { return each.contains(brush); });
  const auto number = static_cast<int>(holder - brushes.begin());
  while (shownIn(tab).brush != number ||
         shownIn(tab).brushes[static_cast<std::size_t>(number)][0] != brush)
    workshopOf(tab).chooseBrush(number);
  workshopOf(tab).press(*path.begin(), false);
  for (const Point cell : path) workshopOf(tab).drag(cell);
  workshopOf(tab).release();
}

inline Sketch drawnIn(Tab& tab) { return workshopOf(tab).level().sketch; }

inline std::string levelLink(Tab& tab) {
  answerIn(tab);
  return "#level=" + shareOf(workshopOf(tab).level()).code;
}

inline std::vector<std::string> keptNames(Tab& tab) {
  std::vector<std::string> names;
  for (const LevelRow& row : keptLevelRows(tab.app.levels())) names.push_back(row.title.name);
  return names;
}

// At the speed "step".
inline void playMoves(Tab& tab, std::string_view letters) {
  for (const Direction move : movesFrom(letters)) tab.app.steer(move);
  tab.wait(2000);
}

}  // namespace snake::test
