// Unfinished runs, across visits and tabs.
#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;

TEST_CASE("a run comes back exactly after a close, and from its last food after a crash") {
  Tab tab("twists=bonus,drift");
  tab.eat(5);
  const Game atLastFood = tab.game();
  tab.app.steer(carefully(tab.game().board()));
  tab.step();
  CHECK(looksTheSame(tab.another().game(), atLastFood));

  tab.app.leave();
  Tab later = tab.another();
  CHECK(later.phase() == Phase::paused);
  CHECK(looksTheSame(later.game(), tab.game()));
  later.press({giveUp});
  CHECK(later.result().rank == 1);
  CHECK(later.another().phase() == Phase::ready);
}

TEST_CASE("each tab gets its own run back, and an address for another game gets none") {
  Tab one("size=20x20");
  one.eat(1);
  Tab two = one.another("preset=loop");
  CHECK(two.phase() == Phase::ready);
  two.eat(2);
  CHECK(one.another("size=20x20").game().score() == 1);
  CHECK(one.another().game().score() == 2);
  one.app.leave();
  CHECK(one.another().game().score() == 1);
}

TEST_CASE("a reload brings back this tab's run, although another was saved since") {
  Tab one;
  Tab two = one.another();
  one.eat(1);
  one.app.leave();
  two.eat(2);
  CHECK(Tab("", one.host).game().score() == 1);
}

TEST_CASE("the furthest progress wins, whichever tab saves last") {
  Tab first;
  first.eat(2);
  first.press({pause});
  Tab second = first.another();
  first.eat(8);
  first.app.leave();
  second.app.leave();
  CHECK(first.another().game().score() == 10);

  SUBCASE("the stale tab catches up when it is looked at") { second.app.refresh(); }
  SUBCASE("or else when it is resumed") { second.press({start}); }
  CHECK((second.phase() == Phase::paused && looksTheSame(second.game(), first.game())));
}

TEST_CASE("a restart in a stale tab leaves the further run, and it is recorded once") {
  Tab first;
  first.eat(2);
  first.press({pause});
  Tab second = first.another();
  first.eat(3);
  second.press({restart});
  Tab third = first.another();
  CHECK(third.game().score() == 5);
  third.press({giveUp});
  CHECK(first.keptScores() == Scores{5});
}

TEST_CASE("a run that has ended in one tab does not live on in another") {
  Tab first;
  first.eat(2);
  first.press({pause});
  Tab second = first.another();
  first.eat(2);
  first.press({giveUp});
  second.app.leave();
  CHECK(first.another().phase() == Phase::ready);
  SUBCASE("when it is resumed") {
    second.press({start});
    CHECK(second.notices() == Kinds{NoticeKind::runEndedElsewhere});
    CHECK(second.phase() == Phase::ready);
  }
  SUBCASE("or given up") { second.press({giveUp}); }
  CHECK(first.keptScores() == Scores{4});
}

TEST_CASE("two tabs keep each other's records") {
  Tab one;
  Tab two = one.another();
  one.eat(2);
  two.score(3);
  one.press({giveUp});
  CHECK(one.keptScores() == Scores{3, 2});
  CHECK(one.result().rank == 2);
}

TEST_CASE("a tab that opens on a link leaves an unfinished run alone") {
  Tab friendly("size=20x20");
  friendly.score(1);
  Tab mine;
  mine.eat(2);
  mine.press({pause});

  Tab linked = mine.another(friendly.link());
  linked.press({race});
  CHECK_FALSE(linked.model().question);
  linked.eat(1);
  linked.press({giveUp});
  CHECK(mine.another().game().score() == 2);

  Tab watched = mine.another(friendly.link());
  watched.press({closeReplay});
  CHECK(watched.game().score() == 2);
  CHECK(mine.another("#run=broken").game().score() == 2);
}

TEST_CASE("a reload keeps the autopilot at the wheel, at its pace") {
  Tab tab;
  tab.press({autopilot});
  tab.app.setPace(Pace::fourTimes);
  tab.wait(2000);
  Tab later = tab.reloaded();
  CHECK((later.model().isPiloted && later.model().pace == Pace::fourTimes));
  later.press({toggle});
  later.wait(5000);
  CHECK((later.phase() == Phase::playing && later.game().score() > tab.game().score()));
}

TEST_CASE("a reload keeps the friend's run before, during and after a race") {
  Tab friendly("size=20x20");
  friendly.app.choose("name", "Mei");
  friendly.score(4);
  Tab tab(friendly.link());
  const auto keepsTheRace = [&] {
    const Tab later = tab.reloaded();
    return later.deal() == friendly.deal() &&
           later.model().ghost.value_or(GhostModel{}).runner.name == "Mei";
  };
  tab.press({race});
  CHECK(keepsTheRace());
  tab.eat(1);
  CHECK(keepsTheRace());
  CHECK(tab.another().model().ghost);
  tab.press({giveUp});
  CHECK(keepsTheRace());
  tab.press({ownBoard});
  CHECK_FALSE(keepsTheRace());
}

TEST_CASE("a long ghost is stored once, not at every food") {
  const Settings settings = settingsFrom("size=30x30&start=corner");
  const std::string ghost = encodeRun(play(settings, 1, 60'000, alongTheLoop).run);
  Tab tab("#run=" + ghost);
  tab.press({race});
  tab.eat(10);
  CHECK(Range{1, 2}.contains(static_cast<int>(tab.browser().bytesWritten / ghost.size())));
}

TEST_CASE("a save that is not a legal game is set aside") {
  const Tab before;
  const Run impossible{.deal = {}, .steps = 500};
  before.browser().storage["snake.run.7"] =
      encodeSave({{.runId = 7, .runCode = encodeRun(impossible)}});
  Tab tab = before.another();
  CHECK((tab.phase() == Phase::ready && tab.notices() == Kinds{NoticeKind::dataDamaged}));
  CHECK(tab.host.keysStartingWith("snake.aside.run.7").size() == 1);
}

TEST_CASE("what format version 1 stored still opens whole") {
  const Tab old;
  old.browser().storage = {
      {"snake.preferences",
       "version=1&size=15x15&edges=wall&start=centre&speed=150&points=1&food=1&maze=none&twists=&"
       "lang=auto&theme=lcd&pad=auto&sound=on&vibration=on&numbers=off&blink=off"},
      {"snake.record.size=15x15&edges=wall&start=centre&speed=150&points=1&food=1&maze=none&twists="
       ".ZXSabI",
       "R1AAAvvAAKKqQwAE-3gS1AAAWWCAQwEulgAAAAKCM0GEC0GAXCVRNGLObDSb"},
      {"snake.unfinished.1.FOHZRA", "S1AAAVVCAQwEulgAAAAQHDQY0ewyRXCPZO"}};
  Tab tab = old.another();
  CHECK(tab.app.preferences().theme == Theme::lcd);
  CHECK((tab.phase() == Phase::paused && tab.game().score() == 2 && tab.best() == 3));
  CHECK(old.another().game().score() == 2);
  tab.app.watchRecord(tab.bestId());
  tab.press({skipToEnd});
  CHECK(tab.game().score() == 3);
  tab.press({closeReplay, giveUp});
  CHECK(tab.keptScores() == Scores{3, 2});
  CHECK((old.another().phase() == Phase::ready && tab.notices().empty()));
}

TEST_CASE("of version 1's copies of a run the furthest comes back, and other runs after it") {
  const auto codeAt = [](std::uint32_t seed, int steps) {
    return encodeRun(play({}, seed, steps, towardsFood).run);
  };
  const Tab old;
  old.browser().storage = {{"snake.unfinished.3.FOHZRA", codeAt(1, 20)},
                           {"snake.backup.unfinished.3.FOHZRA", codeAt(1, 30)},
                           {"snake.backup.unfinished.2.FOHZRA", codeAt(1, 50)},
                           {"snake.unfinished.1.FOHZRA", codeAt(2, 40)}};
  for (const int steps : {50, 40, 0}) {
    Tab tab = old.another();
    CHECK(tab.game().steps() == steps);
    tab.app.perform(giveUp);
  }
}

}  // namespace
}  // namespace snake::test
