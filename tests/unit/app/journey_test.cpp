// Playing the Journey's levels.
#include "solver/solver.h"
#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;

void follow(Tab& tab, const Moves& moves) {
  for (const Direction move : moves) {
    const int steps = tab.game().steps();
    tab.app.steer(move);
    if (tab.game().steps() == steps) tab.step();
  }
  tab.wait(2000);
}

void finish(Tab& tab, const SolverOptions& options = {}) {
  follow(tab, solve(tab.game(), options).moves);
  REQUIRE(tab.game().end() == End::won);
}

Stars keptStars(const Tab& tab, int level) {
  return tab.another().app.playing().run().journey().of(level).stars;
}

TEST_CASE("a level opens by its number at any difficulty, and leads on to the next") {
  for (const char* speed : {"step", "nightmare"}) {
    Tab tab(std::string("?level=1&speed=") + speed);
    finish(tab);
    CHECK(keptStars(tab, 1) == Stars{true, true, false});
    CHECK(tab.best() > 0);
    tab.press({toggle});
    CHECK((tab.settings().level == 2 && tab.phase() == Phase::ready));
    CHECK(tab.reloaded().settings().level == 2);
    CHECK(tab.another("?play=journey").settings().level == 2);
  }
  CHECK(Tab("?level=37").notices() == Kinds{NoticeKind::badSetting});
}

TEST_CASE("choosing a difficulty keeps the level, and its stars still count") {
  Tab tab;
  tab.app.playLevel(1);
  tab.app.choose("speed", "easy");
  CHECK((tab.settings().level == 1 && tab.game().intervalMs() == 500));
  tab.app.steer(Direction::right);
  tab.step();
  tab.app.choose("speed", "step");
  tab.press({start});
  finish(tab);
  CHECK(keptStars(tab, 1).nearPar);
}

TEST_CASE("a star outlasts its run's place in the top ten, and export carries it") {
  Tab tab("?level=1&speed=step");
  finish(tab, {.wantsGolden = true});
  const Record golden = *tab.app.records().everything().front();
  for (std::uint32_t seed = 1; seed <= RecordBook::tableSize; ++seed) {
    const Deal deal{golden.deal.settings, seed};
    Played quicker{gameOf(deal), Run{deal}};
    static const Moves least = solve(quicker.game).moves;
    for (const Direction move : least) quicker.run.play(quicker.game, move);
    tab.app.records().add(recordOf(quicker.run, quicker.game, 20'820, seed));
  }
  REQUIRE(tab.app.records().placingOf(golden).rank == 0);
  Tab phone;
  phone.app.importRecords(tab.exported());
  CHECK(keptStars(phone, 1) == Stars{true, true, true});
}

TEST_CASE("a level that is not finished earns nothing") {
  Tab tab("?level=1");
  tab.eat(1);
  tab.press({giveUp});
  CHECK(tab.keptScores().empty());
}

TEST_CASE("step by step, undo is free, and survives a reload") {
  Tab tab("?level=1&speed=step");
  follow(tab, {Direction::right, Direction::right});
  const Game before = tab.game();
  follow(tab, {Direction::down, Direction::right});
  tab.app.leave();
  tab.press({undo, undo});
  CHECK((tab.phase() == Phase::playing && looksTheSame(tab.game(), before)));
  CHECK(looksTheSame(tab.another().game(), before));
  finish(tab);
  CHECK(keptStars(tab, 1).nearPar);
  CHECK(tab.another().phase() == Phase::ready);
}

TEST_CASE("after three failures a hint is offered, which finds the way again and earns one star") {
  Tab tab("?level=1&speed=step");
  for (int failures = 0; failures < 3; ++failures) {
    CHECK_FALSE(tab.app.allows(hintThisTry));
    follow(tab, {Direction::right});
    tab.press({restart});
  }
  tab.press({hintThisTry});
  follow(tab, {Direction::up});
  while (!tab.game().isOver()) {
    REQUIRE_FALSE(tab.app.frame().hint.empty());
    const Point offset = tab.app.frame().hint.front() - tab.game().board().snake().head();
    tab.app.steer(*std::ranges::find(allDirections, offset, offsetOf));
    tab.wait(10);
  }
  CHECK(keptStars(tab, 1) == Stars{.finished = true});
  CHECK(recordTables(tab.app.records()).empty());
  tab.press({restart});
  tab.wait(10);
  CHECK(tab.app.frame().hint.empty());
}

TEST_CASE("a level's run can be shared and raced, and the racer earns its stars") {
  Tab other("?level=1&speed=step");
  finish(other, {.wantsGolden = true});
  Tab tab(other.link());
  tab.press({race});
  finish(tab);
  CHECK(tab.result().overGhost ==
        Margin{Unit::moves, 1. * (other.game().steps() - tab.game().steps())});
  CHECK(keptStars(tab, 1).finished);
}

TEST_CASE("a pair of twists that makes no sense is refused with its reason") {
  Tab tab("?twists=fog,keys");
  CHECK(tab.app.takeNotices() == Notices{{.kind = NoticeKind::twistRefused,
                                          .twist = "keys",
                                          .otherTwist = "fog",
                                          .reason = Conflict::Reason::lostInFog}});
  CHECK(tab.settings().twists == twistBit<Fog>);
}

}  // namespace
}  // namespace snake::test
