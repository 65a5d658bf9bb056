#include "support/workshop.h"

namespace snake::test {
namespace {

using enum Action;

TEST_CASE("a maze is answered in the frame of the stroke, with its tour or its trouble") {
  Tab tab("play=workshop");
  const auto verdictAfter = [&](std::initializer_list<Point> wall) {
    paint(tab, '#', wall);
    tab.app.advance(16);
    return shownIn(tab).verdict;
  };
  const auto trouble = [&] {
    const auto cells = tab.app.frame().drafting.value().trouble;
    return std::vector(cells.begin(), cells.end());
  };
  CHECK(verdictAfter({{4, 4}, {5, 4}, {6, 4}}) == Verdict::fillable);
  CHECK(tab.app.frame().drafting.value().way.empty());
  tab.press({hint});
  CHECK(tab.app.frame().drafting.value().way.size() == 222 + 1);

  CHECK(verdictAfter({{1, 0}}) == Verdict::deadEnd);
  CHECK(trouble() == std::vector<Point>{{0, 0}});
  CHECK(verdictAfter({{0, 1}}) == Verdict::split);
  CHECK(trouble() == std::vector<Point>{{0, 0}});
  CHECK(verdictAfter({{0, 0}}) == Verdict::fillable);
  CHECK(verdictAfter({{8, 9}}) == Verdict::colours);
  CHECK(tab.app.frame().drafting.value().surplus.size() == 110);
  CHECK_FALSE(tab.app.needsTime());
}

TEST_CASE("a level says what it needs, and then whether it can be solved") {
  Tab tab("play=workshop");
  paint(tab, '*', {{9, 2}});
  CHECK(answerIn(tab).verdict == Verdict::needsSnake);
  CHECK_FALSE(tab.app.allows(tryDraft));
  paint(tab, '>', {{0, 2}, {2, 2}});
  CHECK(answerIn(tab).verdict == Verdict::least);
  CHECK(shownIn(tab).moves == 7);
  paint(tab, 'A', {{5, 0}, {5, 14}});
  CHECK(answerIn(tab).verdict == Verdict::impossible);
  paint(tab, 'a', {{2, 4}});
  CHECK(answerIn(tab).moves == 11);
  paint(tab, '#', {{5, 0}, {5, 14}});
  CHECK(answerIn(tab).verdict == Verdict::outOfReach);
  paint(tab, '*', {{9, 2}});
  CHECK(answerIn(tab).verdict == Verdict::needsFood);
}

TEST_CASE("the solver waits while the brush is on the move") {
  Tab tab("play=workshop");
  paint(tab, '>', {{0, 2}, {2, 2}});
  paint(tab, '*', {{9, 2}});
  workshopOf(tab).press(Point{9, 9}, false);
  tab.app.advance(16);
  CHECK(shownIn(tab).verdict == Verdict::thinking);
  tab.wait(200);
  CHECK(shownIn(tab).moves == 14);
}

TEST_CASE("a large maze is answered once the brush rests, or is lifted") {
  Tab tab("play=workshop");
  workshopOf(tab).resize({100, 100});
  workshopOf(tab).press(Point{1, 0}, false);
  tab.app.advance(16);
  CHECK(shownIn(tab).verdict == Verdict::thinking);
  CHECK(answerIn(tab).verdict == Verdict::deadEnd);
  workshopOf(tab).drag({0, 0});
  workshopOf(tab).release();
  tab.app.advance(16);
  CHECK(shownIn(tab).verdict == Verdict::fillable);
}

TEST_CASE("undo and redo go by strokes, and outlast a try") {
  Tab tab("play=workshop");
  CHECK_FALSE(tab.app.allows(undo));
  paint(tab, '#', {{1, 1}, {4, 1}});
  const Sketch first = drawnIn(tab);
  workshopOf(tab).rename("Mine");
  workshopOf(tab).resize({8, 9, true});
  const Sketch second = drawnIn(tab);

  tab.press({tryDraft});
  CHECK(tab.game().board().grid() == Grid{8, 9, true});
  CHECK(tab.game().board().walls().size() == 4);
  tab.eat(1);
  tab.press({editDraft});
  CHECK(drawnIn(tab) == second);
  tab.press({undo});
  CHECK(drawnIn(tab) == first);
  CHECK(shownIn(tab).name == "Mine");
  tab.press({redo, closeWorkshop});
  CHECK(tab.settings() == Settings{});
}

TEST_CASE("the Workshop leaves the player's own run where it was") {
  Tab tab;
  tab.eat(2);
  tab.press({workshop});
  tab.app.steerByScript(Direction::up);
  tab.wait(1000);
  tab.press({closeWorkshop});
  CHECK(tab.phase() == Phase::paused);
  CHECK(tab.game().score() == 2);
  CHECK_FALSE(tab.app.shown().run().assisted);
}

TEST_CASE("the draft outlives a killed page, and two tabs draw on the same one") {
  Tab tab;
  tab.press({workshop});
  paint(tab, '*', {{1, 1}});
  Tab revived(tab.address, tab.host);
  CHECK(drawnIn(revived).at({1, 1}) == '*');
  CHECK(tab.another().app.editing() == nullptr);

  paint(revived, '#', {{2, 2}});
  paint(tab, '#', {{3, 3}});
  revived.app.refresh();
  CHECK(drawnIn(revived).at({2, 2}) == '#');
  CHECK(drawnIn(revived).at({3, 3}) == '#');
}

TEST_CASE("a new drawing puts unsaved work in My levels, and nothing else") {
  Tab tab("play=workshop");
  tab.host.hasTime = false;
  tab.app.workshop().startFromMaze("rooms");
  tab.app.workshop().startFromJourney(20);
  CHECK(levelIn(drawnIn(tab)) == journeyLevel(20)->level);
  CHECK(keptNames(tab).empty());

  paint(tab, 'g', {{0, 0}, {1, 0}});
  const Sketch work = drawnIn(tab);
  tab.app.open(bendText);
  CHECK(tab.notices() == Kinds{NoticeKind::draftShelved});
  CHECK(shownIn(tab).name == "Round the bend");
  CHECK(tab.another().app.levels().all().at(0).level.sketch == work);
}

TEST_CASE("bad level text gets its line, column and cause, and the draft is untouched") {
  Tab tab("play=workshop");
  paint(tab, '#', {{1, 1}});
  const auto stored = tab.browser().storage;
  std::string text(bendText);
  text[text.find('@')] = '?';
  tab.app.open(text);
  CHECK(tab.app.takeNotices() == Notices{{.kind = NoticeKind::badLevelText,
                                          .count = 5,
                                          .total = 7,
                                          .cause = LevelError::Cause::unknownLetter}});
  tab.app.open("see you at six");
  CHECK(tab.notices() == Kinds{NoticeKind::badLevel});
  CHECK(tab.browser().storage == stored);
}

}  // namespace
}  // namespace snake::test
