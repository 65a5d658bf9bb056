#include "app/level_lists.h"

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
  std::vector<LevelRow> rows = keptLevelRows(shelf);
  if (const auto draft = shelf.draft();
      draft && !isStarter(draft->sketch) && !shelf.holds(draft->sketch))
    rows.insert(rows.begin(), rowOf({"", *draft}));
  std::erase_if(rows, [](const LevelRow& row) { return row.title.isLevel; });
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
