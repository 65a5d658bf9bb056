// Links, replays and races.
#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;

const Game& ghostOf(const Tab& tab) {
  REQUIRE(tab.app.playing().attempt().ghost() != nullptr);
  return tab.app.playing().attempt().ghost()->replay.game();
}

TEST_CASE("a link opens as a challenge, with its sender's name and look") {
  Tab other("size=20x20");
  other.app.choose("name", "  <b>Mei\n 梅</b> and far too long ");
  other.app.choose("hue", "pink");
  other.score(3);
  Tab tab(other.link());
  const ReplayModel replay = tab.model().replay.value_or(ReplayModel{});
  CHECK((replay.isChallenge && replay.runner.result.score == 3));
  CHECK(replay.runner.name == "<b>Mei 梅</b> and");
  CHECK(tab.app.frame().look.hue == Hue::pink);
  CHECK(tab.link() == other.link());
  tab.wait(1000);
  CHECK(tab.game().steps() == 0);

  tab.press({toggle});
  CHECK((tab.phase() == Phase::ready && tab.deal() == other.deal() && tab.model().ghost));
  CHECK(tab.app.frame().look == Look{});
}

TEST_CASE("a run with no name or look has a link that version 1 opens") {
  Tab tab;
  tab.score(1);
  CHECK(tab.link().starts_with("#run=S1"));
}

TEST_CASE("watching a link leaves the run in progress and the records alone") {
  Tab other("size=20x20");
  other.score(3);
  Tab tab;
  tab.eat(2);
  const Game mine = tab.game();
  tab.app.open(other.link());
  tab.press({watch});
  tab.step();
  tab.app.steer(Direction::right);
  CHECK((tab.phase() == Phase::paused && tab.game().steps() == 2));
  tab.press({skipToEnd});
  CHECK(looksTheSame(tab.game(), other.game()));

  tab.press({closeReplay});
  CHECK(tab.phase() == Phase::paused);
  CHECK(looksTheSame(tab.game(), mine));
  CHECK(tab.keptScores().empty());
}

TEST_CASE("a question is only ever about the run on the board") {
  Tab other("size=20x20");
  other.score(3);
  Tab tab;
  tab.eat(2);
  tab.app.open(other.link());
  tab.press({race});
  CHECK((tab.model().question == QuestionKind::abandonRun && tab.game().score() == 2));
}

TEST_CASE("a bad link names its fault, and play goes on") {
  Tab tab;
  tab.eat(1);
  tab.app.open(tab.link().substr(0, 17));
  CHECK(tab.app.takeNotices() == Notices{{NoticeKind::badRun, Fault::cutOff}});
  CHECK(tab.phase() == Phase::playing);
  tab.app.openFragment("#top");
  CHECK(tab.notices().empty());
}

TEST_CASE("a tiny link to a huge run is checked a little at a time, and can be cancelled") {
  Tab tab;
  tab.host.hasTime = false;
  tab.app.open(encodeRun({.deal = {settingsFrom("twists=zen")}, .steps = maxSteps}));
  tab.wait(30);
  CHECK(tab.model().percentChecked == 0);
  tab.press({cancelCheck});
  CHECK_FALSE(tab.app.needsTime());
}

TEST_CASE("a race has the same board, and a ghost that keeps time") {
  Tab tab;
  tab.score(3);
  const Game best = tab.game();
  tab.app.raceRecord(tab.bestId());
  tab.eat(3);
  CHECK(bodyOf(tab.game().board()) == bodyOf(best.board()));
  CHECK(looksTheSame(ghostOf(tab), best));
  tab.eat(1);
  CHECK(tab.another().model().ghost.value_or(GhostModel{}).score == 3);

  tab.press({restart});
  CHECK(ghostOf(tab).steps() == 0);
  tab.press({ownBoard});
  CHECK_FALSE(tab.model().ghost);
}

TEST_CASE("a race is judged by final results, not by where the ghost had got to") {
  Tab other;
  other.score(10);
  Tab tab(other.link());
  tab.press({race});
  for (const int food : {2, 10, 11}) {
    tab.score(food);
    CHECK(tab.result().overGhost == Margin{Unit::points, food - 10.});
  }
}

TEST_CASE("a sprint is ranked by time, and the best one sets the pace") {
  Tab tab("goal=10");
  tab.score(9);
  tab.press({restart});
  CHECK_FALSE(tab.model().ghost);
  tab.eat(10);
  const auto bestMs = static_cast<double>(tab.game().stopwatch().elapsedMs);
  tab.wait(2000);
  CHECK((tab.result().end == End::won && tab.result().overBest == Margin{Unit::finish, 1}));
  const double firstLegMs = tab.model().splits.at(0).time.lead;

  tab.press({restart});
  CHECK(tab.model().best.value_or(Figures{}).headline == Unit::time);
  CHECK(tab.model().ghost.value_or(GhostModel{}).runner.result.timeMs == bestMs);
  tab.eat(10);
  tab.wait(2000);
  const Split split = tab.model().splits.at(0);
  CHECK((split.food == 5 && split.lead == Margin{Unit::time, firstLegMs - split.time.lead}));
  CHECK(tab.result().overBest == Margin{Unit::time, bestMs - tab.model().figures.timeMs});
}

}  // namespace
}  // namespace snake::test
