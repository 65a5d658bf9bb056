#include "app/level_lists.h"

#include <algorithm>
#include <utility>

#include "app/edit/starters.h"
#include "content/level_text.h"
#include "formats/options.h"
#include "formats/sketch_code.h"

namespace snake {
namespace {

LevelRow rowOf(const KeptLevel& kept) {
  const PlayerLevel& level = kept.level;
  return {.id = kept.id,
          .title = {level.name, level.solution.moves, !level.sketch.isMaze()},
          .drawing = encodeSketch(level.sketch),
          .size = settingText(onGrid({}, level.sketch.grid), "size"),
          .wasSent = level.wasSent,
          .isPlayable = !flawIn(level.sketch)};
}

}  // namespace

std::vector<LevelRow> keptLevelRows(LevelShelf& shelf) {
  std::vector<LevelRow> rows;
  for (const KeptLevel& kept : shelf.all()) rows.push_back(rowOf(kept));
  return rows;
}

std::vector<LevelRow> ownMazeRows(LevelShelf& shelf) {
  constexpr std::size_t mostListed = 12;
  std::vector<KeptLevel> levels = shelf.all();
  if (const auto draft = shelf.draft(); draft && !isStarter(draft->sketch))
    levels.insert(levels.begin(), {"", *draft});
  std::vector<LevelRow> rows;
  for (const KeptLevel& each : levels) {
    if (!each.level.sketch.isMaze() || rows.size() == mostListed) continue;
    LevelRow row = rowOf(each);
    if (std::ranges::count(rows, row.drawing, &LevelRow::drawing) == 0)
      rows.push_back(std::move(row));
  }
  return rows;
}

std::string exportLevels(LevelShelf& shelf) {
  std::string text;
  for (const KeptLevel& kept : shelf.all()) text.append(encodeLevel(kept.level)).append(";\n");
  return text.empty() ? "" : std::string(levelsHeading) + ";\n" + text;
}

LevelShare shareOf(const PlayerLevel& level) {
  return {level.mayBeSent() ? encodeLevel({level.name, level.sketch, level.solution}) : "",
          levelText(level.name, level.sketch)};
}

}  // namespace snake
