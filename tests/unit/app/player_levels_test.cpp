// Players' levels once they are drawn: links, My levels, records, and mazes in free play.
#include "formats/sketch_code.h"
#include "support/workshop.h"

namespace snake::test {
namespace {

using enum Action;

constexpr std::string_view longWay = "RRRRRDDDDLLLLLLLUURDDRRRRRUUL";

std::string bendLink() {
  Tab maker;
  maker.app.open(bendText);
  return levelLink(maker);
}

std::string shortestWay() { return spelt(solve(gameOn(bendText)).moves); }

void save(Tab& tab, std::string_view name) {
  workshopOf(tab).rename(name);
  tab.press({keepDraft});
}

TEST_CASE("a level's link puts it on the board with its par, and in My levels") {
  Tab friends("speed=step" + bendLink());
  const int par = static_cast<int>(shortestWay().size());
  CHECK(friends.model().drawing == LevelTitle{"Round the bend", par, true});
  CHECK(keptLevelRows(friends.app.levels()).at(0).wasSent);
  CHECK_FALSE(friends.app.levels().draft());

  playMoves(friends, longWay.substr(0, 6));
  Tab later = friends.reloaded();
  CHECK(later.model().drawing == LevelTitle{"Round the bend", par, true});
  later.press({start});
  playMoves(later, longWay.substr(6));
  CHECK(later.result().rank == 1);
  later.press({restart});
  playMoves(later, shortestWay());
  CHECK(later.result().overBest ==
        Margin{Unit::moves, static_cast<double>(std::ssize(longWay) - par)});
  CHECK(later.model().journey.stars == 0);
  CHECK(later.reloaded().model().drawing);
}

TEST_CASE("a run on a player's level is raced by someone who never had the level") {
  Tab friends("speed=step" + bendLink());
  playMoves(friends, longWay);
  Tab third(friends.link());
  third.press({race});
  playMoves(third, shortestWay());
  CHECK(third.result().overGhost.value_or(Margin{}).lead > 0);
}

TEST_CASE("a link is refused unless its solution finishes its level") {
  PlayerLevel level = decodeLevel(bendLink().substr(7)).value();
  const auto noticesFor = [](const std::string& link) {
    Tab tab(link);
    CHECK(keptNames(tab).empty());
    CHECK(tab.settings() == Settings{});
    return tab.app.takeNotices();
  };
  level.sketch.put({1, 0}, letter::food);
  CHECK(noticesFor("#level=" + encodeLevel(level)) == Notices{{NoticeKind::levelUnproved}});
  level.solution = {};
  CHECK(noticesFor("#level=" + encodeLevel(level)) == Notices{{NoticeKind::levelUnproved}});
  CHECK(noticesFor(bendLink().substr(0, 40)) == Notices{{NoticeKind::badLevel, Fault::cutOff}});
  CHECK(noticesFor(bendLink().replace(30, 2, "AA")) ==
        Notices{{NoticeKind::badLevel, Fault::altered}});
  CHECK(noticesFor(bendLink().replace(8, 1, "3")) == Notices{{NoticeKind::badLevel, Fault::newer}});
}

TEST_CASE("the maker's own finish is the solution when it is the best known") {
  Tab maker("speed=step");
  const PlayerLevel unsolved{.sketch = sketchFrom(bendText)};
  CHECK(shareOf(unsolved).code.empty());
  maker.app.levels().saveDraft(unsolved);
  maker.app.levels().add(unsolved);
  maker.app.workshop().playKept(maker.app.levels().all().at(0).id);
  for (const std::string& way : {std::string(longWay), shortestWay()}) {
    playMoves(maker, way);
    CHECK(maker.app.levels().draft().value().solution.moves == std::ssize(way));
    CHECK(keptLevelRows(maker.app.levels()).at(0).title.par == std::ssize(way));
    maker.press({restart});
  }
}

TEST_CASE("every Journey level comes back from its code, which is short, and from its text") {
  for (const JourneyLevel& each : journeyLevels()) {
    const PlayerLevel level{each.name, sketchOf(each.level)};
    CHECK(encodeLevel(level).size() < 170);
    CHECK(levelIn(decodeLevel(encodeLevel(level)).value().sketch) == each.level);
    CHECK(readLevels(levelText(each.name, level.sketch)).value().at(0).level == each.level);
  }
}

TEST_CASE("saving renames the same drawing, and asks before it replaces another") {
  Tab tab("play=workshop");
  using Names = std::vector<std::string>;
  paint(tab, '#', {{1, 1}});
  save(tab, " First\n try ");
  save(tab, "One");
  CHECK(keptNames(tab) == Names{"One"});
  paint(tab, '#', {{2, 2}});
  save(tab, "Two");
  CHECK(keptNames(tab) == Names{"Two", "One"});

  paint(tab, '#', {{3, 3}});
  save(tab, "One");
  CHECK(tab.model().question == QuestionKind::replaceLevel);
  tab.press({confirm});
  CHECK(keptNames(tab) == Names{"One", "Two"});
  CHECK(tab.app.levels().all().at(0).level.sketch == drawnIn(tab));

  tab.app.workshop().deleteKept(tab.app.levels().all().at(0).id);
  tab.press({confirm, clearRecords, confirm});
  Tab visit = tab.another();
  CHECK(keptNames(visit) == Names{"Two"});
}

TEST_CASE("levels are exported with the records, and importing twice doubles nothing") {
  Tab tab("speed=step" + bendLink());
  playMoves(tab, longWay);
  tab.press({workshop});
  paint(tab, '*', {{1, 1}});
  save(tab, "<b>蛇</b>; #run=");
  const std::string file = tab.exported() + exportLevels(tab.app.levels());

  Tab other;
  for (const int added : {2, 0}) {
    other.app.importRecords(file);
    CHECK(std::ranges::count(
              other.app.takeNotices(),
              Notice{.kind = NoticeKind::levelsImported, .count = added, .total = 2}) == 1);
    CHECK(other.exported() + exportLevels(other.app.levels()) == file);
  }

  std::string damaged = exportLevels(tab.app.levels());
  damaged.erase(damaged.size() - 12, 1);
  Tab third;
  third.app.open(damaged);
  CHECK(third.notices() == Kinds{NoticeKind::levelsImported, NoticeKind::levelsSkipped});
}

TEST_CASE("a text of several levels goes to My levels, in its order") {
  Tab tab;
  tab.app.open(std::string(bendText) + "---\nname: Bare\n" + levelText("", Sketch{{6, 6}}));
  CHECK(keptNames(tab) == std::vector<std::string>{"Round the bend", "Bare"});
}

TEST_CASE("levels from a newer page are left alone, and full storage is owned up to") {
  Tab tab("play=workshop");
  const std::string newer = sealed(levelKind, 3, "ABC");
  tab.browser().storage = {{"snake.draft", newer}, {"snake.level.A.B", newer}};
  paint(tab, '#', {{1, 1}});
  tab.browser().quota = tab.browser().bytesUsed();
  save(tab, "Kept for now");
  CHECK(tab.notices() ==
        Kinds{NoticeKind::dataNewer, NoticeKind::storageFailed, NoticeKind::levelsNotKept});
  CHECK(tab.browser().storage ==
        FakeBrowser::Storage{{"snake.draft", newer}, {"snake.level.A.B", newer}});
  CHECK(readRecordsFile(exportLevels(tab.app.levels())).value().levels.size() == 1);
}

TEST_CASE("a drawn maze is a choice like any other maze, and the autopilot fills it") {
  Tab tab("play=workshop");
  workshopOf(tab).resize({8, 6});
  paint(tab, '#', {{2, 2}, {5, 2}});
  paint(tab, '#', {{2, 3}, {5, 3}});
  tab.app.choose("drawing", ownMazeRows(tab.app.levels()).at(0).drawing);
  tab.app.choose("food", "3");

  Tab visit = tab.another();
  CHECK(visit.game().board().walls().size() == 8);
  visit.press({autopilot});
  while (visit.phase() != Phase::over) visit.step();
  CHECK(visit.game().board().isFull());

  visit.app.choose("size", "10x10");
  CHECK(visit.notices() == Kinds{NoticeKind::ownMazeLeftOut});
  CHECK(visit.game().board().walls().empty());
}

TEST_CASE("a maze's link changes nothing that is remembered, until the player builds on it") {
  Tab maker("play=workshop");
  paint(maker, '#', {{2, 2}, {5, 2}});
  Tab friends(levelLink(maker));
  CHECK(friends.game().board().walls().size() == 4);
  CHECK(friends.another().game().board().walls().empty());
  friends.app.choose("twists", "bonus");
  CHECK(friends.another().game().board().walls().size() == 4);
}

TEST_CASE("a maze with no room to start is refused, and one with pockets has them filled in") {
  Tab tab;
  tab.app.open("######\n#.#.##\n######\n#..#.#\n######\n######\n");
  tab.press({tryDraft});
  CHECK(tab.notices() == Kinds{NoticeKind::mazeHasNoStart});
  paint(tab, '.', {{3, 3}});
  tab.press({tryDraft});
  CHECK(tab.game().board().capacity() == 4);
}

}  // namespace
}  // namespace snake::test
