// Watching, racing, the daily board, resuming and taking back.
#include "support/tab.h"

namespace snake::test {
namespace {

TEST_CASE("watching a link leaves the run in progress and the records alone") {
  Tab other("size=20x20");
  other.score(3);
  Tab tab;
  tab.eat(2);
  const Game mine = tab.game();
  tab.app.open(other.code());
  CHECK(tab.game().steps() == 0);
  tab.app.steer(Direction::up);
  tab.step();
  tab.app.perform(Action::stepForward);
  CHECK((tab.phase() == Phase::paused && tab.game().steps() == 2));
  tab.app.perform(Action::skipToEnd);
  CHECK(looksTheSame(tab.game(), other.game()));

  tab.app.perform(Action::closeReplay);
  CHECK(tab.phase() == Phase::paused);
  CHECK(looksTheSame(tab.game(), mine));
  CHECK(tab.app.exportRecords() == writeRecordsFile({}));
}

TEST_CASE("a bad link names its fault, and play goes on") {
  Tab tab;
  tab.eat(1);
  tab.app.open("#run=" + tab.code().substr(0, 12));
  CHECK(tab.notices() == Texts{"bad_run:cut_off"});
  CHECK(tab.phase() == Phase::playing);
}

TEST_CASE("a tiny link to a huge run is checked a little at a time, and can be cancelled") {
  Tab tab;
  tab.host.hasTime = false;
  tab.app.open(encodeRun({.deal = {settingsFrom("twists=zen")}, .steps = maxSteps}));
  tab.wait(100);
  CHECK(tab.status().isChecking);
  tab.app.perform(Action::cancelCheck);
  CHECK_FALSE(tab.app.needsTime());
}

TEST_CASE("a race has the same board, and a ghost that keeps time") {
  Tab tab;
  tab.score(3);
  const Game best = tab.game();
  tab.app.raceRecord(1);
  tab.eat(3);
  CHECK(bodyOf(tab.game().board()) == bodyOf(best.board()));
  CHECK(looksTheSame(tab.app.ghost()->game(), best));
  CHECK(tab.status().lead == 0);
  tab.eat(1);
  CHECK(tab.status().lead == 1);
  CHECK(tab.another().status().lead == 1);

  tab.app.perform(Action::restart);
  CHECK(tab.app.ghost()->game().steps() == 0);
  tab.app.perform(Action::leaveChallenge);
  CHECK(tab.app.ghost() == nullptr);
}

TEST_CASE("the daily board keeps the day's best and a streak") {
  Tab tab;
  const auto playDaily = [&](int food) {
    tab.app.perform(Action::daily);
    Random random(1);
    while (tab.game().score() < food) {
      tab.app.steer(roaming(tab.game().board(), random));
      tab.step();
    }
    tab.app.perform(Action::giveUp);
  };
  playDaily(2);
  playDaily(1);
  CHECK((tab.status().dailyBest == 2 && tab.status().streak == 1));
  ++tab.host.day;
  CHECK(tab.another().status().streak == 1);
  playDaily(1);
  CHECK((tab.status().dailyBest == 1 && tab.status().streak == 2));
  Tab imported("", tab.host);
  imported.host.storage = std::make_shared<FakeHost::Storage>();
  imported.app.importRecords(tab.app.exportRecords());
  CHECK(imported.status().streak == 2);
  tab.host.day += 2;
  CHECK(tab.another().status().streak == 0);
  CHECK(tab.another().settings() == Settings{});
}

TEST_CASE("a run comes back exactly after a close, and from its last food after a crash") {
  Tab tab("twists=bonus,drift");
  tab.eat(5);
  const Game atLastFood = tab.game();
  tab.app.steer(towardsFood(tab.game().board()));
  tab.step();
  CHECK(looksTheSame(tab.another().game(), atLastFood));

  tab.app.perform(Action::leave);
  Tab later = tab.another();
  CHECK(later.phase() == Phase::paused);
  CHECK(looksTheSame(later.game(), tab.game()));
  later.app.perform(Action::giveUp);
  CHECK(later.status().rank == 1);
  CHECK(later.another().phase() == Phase::ready);
}

TEST_CASE("the backup is used when ordinary storage had not reached the disk") {
  Tab tab;
  tab.eat(2);
  std::erase_if(*tab.host.storage,
                [](const auto& entry) { return !entry.first.starts_with("snake.backup."); });
  CHECK(tab.another().game().score() == 2);
}

TEST_CASE("each tab gets its own run back, and an address for another game gets none") {
  Tab one("size=20x20");
  one.eat(1);
  Tab two = one.another("preset=loop");
  CHECK(two.phase() == Phase::ready);
  two.eat(2);
  CHECK(one.another("size=20x20").game().score() == 1);
  CHECK(one.another().game().score() == 2);
  one.app.perform(Action::leave);
  CHECK(one.another().game().score() == 1);
}

TEST_CASE("taking back records the score first, then plays on assisted") {
  Tab tab;
  tab.eat(6);
  tab.crash();
  const Game crashed = tab.game();
  tab.app.perform(Action::takeBack);
  CHECK(tab.game().steps() == crashed.steps() - 3000 / 150);
  CHECK((tab.status().isAssisted && tab.status().isWarning));
  tab.eat(5);
  tab.app.perform(Action::giveUp);
  CHECK(tab.topScores() == std::vector{crashed.score()});
  const Game final = tab.game();
  tab.app.perform(Action::watch);
  tab.app.perform(Action::skipToEnd);
  CHECK(looksTheSame(tab.game(), final));
}

}  // namespace
}  // namespace snake::test
